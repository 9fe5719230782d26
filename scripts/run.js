// The set-up scripts run before anything is installed, so they are JavaScript and use only Node itself.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

export const ROOT = path.join(import.meta.dirname, "..");

/** @type {NodeJS.ProcessEnv} */
const ENVIRONMENT = {
  NODE_ENV: "production",
  NEXT_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
  // Prisma downloads its schema engine unless this names a file. Generating the client never runs it.
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  DEBIAN_FRONTEND: "noninteractive",
};

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill()));

/**
 * Runs a program in the project's folder, keeping its output back unless it fails.
 * @param {string} failure What to say if it fails.
 * @param {string} program
 * @param {string[]} words
 */
export async function run(failure, program, words) {
  const child = spawn(program, words, {
    cwd: ROOT,
    env: { ...process.env, ...ENVIRONMENT },
    stdio: ["ignore", "pipe", "pipe"],
    // On Windows npm is a batch file.
    shell: program === "npm" && process.platform === "win32",
  });
  running.add(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += String(text)));
  const [code] = await once(child, "close").catch((error) => [(output += String(error))]);
  running.delete(child);
  if (code !== 0) throw new Error(`${output.trim()}\n\n${failure}`);
}

/**
 * Runs an installed package's command.
 * @param {string} failure
 * @param {string} script Its path in node_modules.
 * @param {string[]} words
 */
export function runInstalled(failure, script, words) {
  return run(failure, process.execPath, [path.join(ROOT, "node_modules", script), ...words]);
}

/**
 * Says what is being done, and that it is still going on.
 * @param {string} doing
 * @param {string} howLong
 * @param {() => Promise<void>} work
 */
export async function step(doing, howLong, work) {
  console.log(`${doing} (${howLong})…`);
  const start = Date.now();
  const seconds = () => Math.round((Date.now() - start) / 1000);
  const reminder = setInterval(() => console.log(`  ${doing}: still going after ${seconds()} s`), 30_000);
  try {
    await work();
  } finally {
    clearInterval(reminder);
  }
  console.log(`  ${doing}: done in ${seconds()} s`);
}
