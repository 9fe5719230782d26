import { AsyncLocalStorage } from "node:async_hooks";
import { hash } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { cookieName } from "./cookie-name";

/** Only the hash of a token is stored, so a copy of the database opens no seat. */
export function hashToken(token: string): string {
  return hash("sha256", token, "base64url").slice(0, 32);
}

/** The id of the tablet that sent a request whose X-Forwarded headers are true. */
export function deviceNamedIn(headers: IncomingHttpHeaders): string | null {
  const start = `${cookieName("device", headers["x-forwarded-proto"] === "https")}=`;
  // Of two with one name, Next.js also takes the last.
  const pair = headers.cookie
    ?.split(/; */)
    .filter((cookie) => cookie.startsWith(start))
    .at(-1);
  const token = pair?.slice(start.length);
  return token ? hashToken(token) : null;
}

// Next.js loads a module once for each bundle, so the one store lives on globalThis.
const shared = globalThis as { pipsumDevice?: AsyncLocalStorage<string | null> };
const asking = (shared.pipsumDevice ??= new AsyncLocalStorage<string | null>());

/**
 * Tells `getDevice` who is asking, so that it need not call Next.js's `cookies()`. That keeps the whole request in a
 * weak map, where only a full garbage collection can free it.
 */
export function asDevice<T>(deviceId: string | null, work: () => T): T {
  return asking.run(deviceId, work);
}

/** Undefined outside `asDevice`. */
export function deviceAsking(): string | null | undefined {
  return asking.getStore();
}
