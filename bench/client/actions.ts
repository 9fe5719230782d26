import fs from "node:fs";
import path from "node:path";
import type { Browser, Reply } from "./browser";
import { ROOT } from "./server";

interface Manifest {
  node: Record<string, { exportedName: string }>;
}

const known = new Map<string, Map<string, string[]>>();

/** The ids of a build's server actions, by exported name. They change with each build. */
export function actionIds(root = ROOT): Map<string, string[]> {
  let ids = known.get(root);
  if (ids) return ids;
  const file = path.join(root, ".next/server/server-reference-manifest.json");
  const { node } = JSON.parse(fs.readFileSync(file, "utf8")) as Manifest;
  known.set(root, (ids = new Map<string, string[]>()));
  for (const [id, { exportedName }] of Object.entries(node)) {
    ids.set(exportedName, [...(ids.get(exportedName) ?? []), id]);
  }
  return ids;
}

/** Calls a server action from a page that uses it, as React does. */
export async function postAction(
  browser: Browser,
  page: string,
  name: string,
  args: unknown[],
): Promise<Reply> {
  const [id, ...others] = actionIds().get(name) ?? [];
  if (!id || others.length > 0) throw new Error(`The build must have exactly one action called ${name}.`);
  const reply = await browser.request(page, {
    body: JSON.stringify(args),
    headers: { "next-action": id, accept: "text/x-component", "content-type": "text/plain;charset=UTF-8" },
  });
  if (reply.status === 200 || reply.headers["x-action-redirect"]) return reply;
  throw new Error(`The action ${name} replied ${reply.status}.`, { cause: reply.status });
}

/** In React's format a row is `id:JSON` and a line's end or, for long text, `id:T<bytes in hex>,text`. */
function splitRows(reply: string): Map<string, string> {
  const rows = new Map<string, string>();
  for (let rest = reply; rest.includes(":");) {
    const [head = "", id = "", bytes] = /^(\w*):(?:T(\w+),)?/.exec(rest) ?? [];
    rest = rest.slice(head.length);
    const row = bytes
      ? Buffer.from(rest).toString("utf8", 0, parseInt(bytes, 16))
      : rest.split("\n", 1).join();
    rows.set(id, bytes ? JSON.stringify(row.replace(/^\$/, "$$$$")) : row);
    rest = rest.slice(row.length + (bytes ? 0 : 1));
  }
  return rows;
}

/** A string such as "$1:view:seats" points into a row. */
function readResult(reply: string): unknown {
  const unread = splitRows(reply);
  const rows = new Map<string, unknown>();

  function row(id: string): unknown {
    if (rows.has(id)) return rows.get(id);
    const json = unread.get(id);
    if (!json || json.startsWith("E")) throw new Error("The action failed.", { cause: 500 });
    rows.set(id, JSON.parse(json));
    return rows.get(id);
  }

  function resolve(value: unknown): unknown {
    if (typeof value === "object" && value !== null) {
      const fields = value as Record<string, unknown>;
      for (const key in fields) fields[key] = resolve(fields[key]);
    }
    if (typeof value !== "string" || !value.startsWith("$")) return value;
    if (value === "$undefined") return undefined;
    if (value.startsWith("$$")) return value.slice(1);
    const [id = "", ...keys] = value.replace(/^\$@?/, "").split(":");
    return resolve(keys.reduce((found, key) => (found as Record<string, unknown>)[key], row(id)));
  }

  return resolve((row("0") as { a: unknown }).a);
}

/** Calls a server action that returns plain JSON. */
export async function callAction<Result>(...call: Parameters<typeof postAction>): Promise<Result> {
  return readResult((await postAction(...call)).text) as Result;
}
