import { log } from ".";

/** Next.js and its libraries print errors whole, with whatever values they hold. This makes log entries of them. */
export function logConsoleErrors(): void {
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]) => {
      const words = parts.filter((part) => typeof part === "string").join(" ");
      log[level]("framework", { error: parts.find((part) => part instanceof Error) ?? words });
    };
  }
}
