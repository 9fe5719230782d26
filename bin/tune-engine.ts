import v8 from "node:v8";

/** Keeps a busy server's memory small. Call it before the first query. */
export function tuneEngine(): void {
  // Optimising Prisma's query compiler, which is WebAssembly, takes memory that is never given back.
  v8.setFlagsFromString("--no-wasm-dynamic-tiering");
  v8.setFlagsFromString("--no-wasm-tier-up");
  // On a machine with memory to spare, the heap would otherwise grow to four times what is in use.
  v8.setFlagsFromString("--heap-growing-percent=100");
  // tsx asks for source maps, and Node would then keep those of all of Next.js.
  process.setSourceMapsEnabled(false);
}
