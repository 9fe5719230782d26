import { once } from "node:events";
import http from "node:http";
import { createRequire } from "node:module";
import next from "next";

// Started as bin/server.ts starts Pipsum, less everything that is Pipsum's own.
const server = http.createServer({ keepAliveTimeout: 75_000 }).listen(0, "127.0.0.1");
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
