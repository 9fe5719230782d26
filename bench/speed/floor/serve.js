import { once } from "node:events";
import http from "node:http";
import next from "next";

// Started as bin/server.ts starts Pipsum, less everything that is Pipsum's own.
const server = http.createServer({ keepAliveTimeout: 75_000 }).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const app = next({ dir: import.meta.dirname, port });
await app.prepare();
const handle = app.getRequestHandler();
server.on("request", (request, response) => void handle(request, response));
process.send?.(port);
