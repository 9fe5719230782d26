import type { BrowserContext } from "@playwright/test";
import { HOST } from "./server";

/** Collects what no page may do: log an error, throw, or ask another host for anything. */
export function createWatch() {
  const faults: string[] = [];
  const allowed: RegExp[] = [];

  return {
    add(context: BrowserContext) {
      context.on("console", (message) => {
        if (message.type() === "error") faults.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (thrown) => faults.push(thrown.error().stack ?? String(thrown.error())));
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        const isElsewhere = /^https?:$/.test(protocol) && hostname !== HOST && hostname !== "127.0.0.1";
        if (isElsewhere) faults.push(`Request to another host: ${request.url()}`);
      });
    },
    allow: (pattern: RegExp) => void allowed.push(pattern),
    faults: () => faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault))),
  };
}
