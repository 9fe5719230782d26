import type { Page } from "@playwright/test";
import { type Fault, FaultProxy, type Seen } from "../../bench/faults/proxy";
import { test as base } from "../fixtures";
import { HOST, PORT } from "../server";

export interface Wifi {
  proxy: FaultProxy;
  /** Every request that has come, but for pages and their files. */
  seen: Seen[];
  count: (kind: Seen["kind"]) => number;
  /** From now on, requests meet these faults. With no rule, the network is well again. */
  set: (rule?: (request: Seen) => Fault | false | undefined) => void;
  /** The address of a page by way of the proxy. Cookies are shared between ports, so they come along. */
  url: (path: string) => string;
  device: () => Promise<Page>;
}

/** Puts a proxy that can misbehave in front of the server. */
export const test = base.extend<{ wifi: Wifi }>({
  wifi: async ({ newDevice, allowError }, use) => {
    allowError(/^Failed to load resource/);
    const proxy = new FaultProxy([PORT]);
    const origin = `http://${HOST}:${await proxy.listen()}`;
    const seen: Seen[] = [];
    const set: Wifi["set"] = (rule) => {
      proxy.rule = (request) => {
        if (request.kind !== "other") seen.push(request);
        return rule?.(request) || undefined;
      };
    };
    set();
    await use({
      proxy,
      seen,
      count: (kind) => seen.filter((request) => request.kind === kind).length,
      set,
      url: (path) => origin + path,
      device: () => newDevice({ baseURL: origin }),
    });
    proxy.close();
  },
});

/** The sign that a page shows while it cannot get through. */
export const sign = (page: Page) =>
  page.getByRole("status").filter({ hasText: /Wi-Fi|Reconnecting|can’t save/ });

export const outbox = (tablet: Page) =>
  tablet.evaluate(() => JSON.parse(localStorage.getItem("pipsum-outbox") ?? "[]"));
