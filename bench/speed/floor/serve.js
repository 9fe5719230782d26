import { once } from "node:events";
import http from "node:http";
import { createRequire } from "node:module";
import next from "next";

// The floor can stand idle for minutes during Pipsum's turns, and must not then be timed making new connections.
const KEEP_ALIVE_MS = 3_600_000;

// Started as bin/server.ts starts Pipsum, less everything that is Pipsum's own.
const server = http.createServer({ keepAliveTimeout: KEEP_ALIVE_MS }).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const app = next({ dir: import.meta.dirname, port });
await app.prepare();

/** As bin/direct-moves.ts reaches its page, without the router. */
function direct() {
  const { handler } = createRequire(import.meta.url)("./.next/server/app/action/page.js");
  return (/** @type {http.IncomingMessage} */ request, /** @type {http.ServerResponse} */ response) =>
    handler(request, response, {});
}
const handle = process.argv[2] === "direct" ? direct() : app.getRequestHandler();
server.on("request", (request, response) => void handle(request, response));
process.send?.(port);
