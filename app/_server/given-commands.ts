import { publish, subscribe } from "@/lib/live/bus";

/** Hours of a busy district's commands, and no request lingers for that long. */
const REMEMBERED = 10_000;

function remember(): Set<string> {
  const keys = new Set<string>();
  subscribe("command", ({ key }) => {
    keys.add(key);
    const [oldest = ""] = keys;
    if (keys.size > REMEMBERED) keys.delete(oldest);
  });
  return keys;
}

// Next.js loads a module once for each bundle, so the one set lives on globalThis.
const shared = globalThis as { pipsumGivenCommands?: Set<string> };
const given = (shared.pipsumGivenCommands ??= remember());

/** A "pause" that hung, and was then sent again, must not turn up after the teacher has resumed. */
export function wasGiven(key: string): boolean {
  return given.has(key);
}

export function noteGiven(key: string): void {
  publish("command", { key });
}
