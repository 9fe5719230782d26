import fs from "node:fs";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { asDevice, deviceNamedIn } from "../lib/accounts/device-id";
import { claimRightOfWay } from "../lib/live/right-of-way";

/** A server action is posted to the address of its page. */
const ADDRESS = /^\/play\/([\w-]+)(?:\?|$)/;
/** All that the action needs. The router would strip Next.js's internal headers, so no others are passed on. */
const HEADERS = ["host", "origin", "x-forwarded-host", "x-forwarded-proto", "content-type", "next-action"];

interface Page {
  handler(request: IncomingMessage, response: ServerResponse, context: object): Promise<void>;
}

function moveActionId(build: string): string {
  const { node } = JSON.parse(
    fs.readFileSync(path.join(build, "server-reference-manifest.json"), "utf8"),
  ) as {
    node: Record<string, { exportedName: string }>;
  };
  const id = Object.keys(node).find((key) => node[key]?.exportedName === "move");
  if (!id) throw new Error("The build has no `move` action.");
  return id;
}

/** Next.js sends a reply's head, body and end apart. Held for one turn, they go in one packet. */
function sendInOnePiece(response: ServerResponse): void {
  response.flushHeaders = (): void => {
    // Not the response's own cork: from Node.js 22, what that holds back would follow the end.
    const { socket } = response;
    socket?.cork();
    setImmediate(() => response.writableEnded || socket?.uncork());
  };
}

/**
 * Hands the `move` action straight to its page, by the entry point that Next.js gives to hosting adapters. Its router
 * would add about a third to the cost. The function returned gives null for any other request.
 */
export async function directMoves(
  root: string,
): Promise<(request: IncomingMessage, response: ServerResponse) => Promise<void> | null> {
  const build = path.join(root, ".next/server");
  const id = moveActionId(build);
  // A page that imports an asynchronous module is itself a promise.
  const page = await (createRequire(import.meta.url)(path.join(build, "app/play/[sessionId]/page.js")) as
    Page | Promise<Page>);

  return (request, response) => {
    const { method, url = "", headers } = request;
    const sessionId = method === "POST" && headers["next-action"] === id && ADDRESS.exec(url)?.[1];
    if (!sessionId) return null;
    const needed: IncomingHttpHeaders = {};
    for (const name of HEADERS) if (name in headers) needed[name] = headers[name];
    Object.assign(request, { url: `/play/${sessionId}`, headers: needed });
    response.on("close", claimRightOfWay(sessionId));
    sendInOnePiece(response);
    const context = { requestMeta: { params: { sessionId } } };
    return asDevice(deviceNamedIn(headers), () => page.handler(request, response, context));
  };
}
