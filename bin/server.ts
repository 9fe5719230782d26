import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { migrate } from "../lib/db";
import { startDailyBackups } from "../lib/db/backups";
import { claimRightOfWay } from "../lib/live/right-of-way";
import { log } from "../lib/log";
import { logConsoleErrors } from "../lib/log/console";
import { startKeepingPrivacy } from "../lib/privacy";
import { startClock } from "../lib/sessions";
import { prepareDataFolder, secret, settings, StartError } from "../lib/settings";
import { ADDRESS_HEADER } from "../lib/settings/address-header";
import { localHost } from "../lib/settings/network";
import { rewriteForwarded } from "./forwarded";
import { listen } from "./listen";
import { refusalOf } from "./refusal";
import { joinOtherServers } from "./relay";
import { securityHeaders } from "./security-headers";
import { stopOnSignal } from "./stop";
import { tuneEngine } from "./tune-engine";

const ROOT = path.join(import.meta.dirname, "..");

// Longer than a reverse proxy's usual minute, and a tablet keeps its connection between one sum and the next.
const KEEP_ALIVE_MS = 75_000;

/** A server action is posted to the address of its page. */
const MOVE_ADDRESS = /^\/play\/([\w-]+)/;

type Handler = (request: http.IncomingMessage, response: http.ServerResponse) => Promise<void>;

async function prepareApp(port: number): Promise<Handler> {
  console.log("Checking the database…");
  await migrate();
  secret();
  await joinOtherServers();
  await startKeepingPrivacy();
  startClock();
  // Next.js finds its build by a path from the working folder, which on Windows may be on another drive.
  process.chdir(ROOT);
  Object.assign(process.env, {
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // Where Next.js asks itself for the page after a redirect. It would otherwise call the request's Host.
    __NEXT_PRIVATE_ORIGIN: `http://${localHost(settings().host)}:${port}`,
  });
  const { default: next } = await import("next");
  const app = next({ dir: ROOT, port });
  await app.prepare();
  logConsoleErrors();
  startDailyBackups();
  return app.getRequestHandler();
}

/** Migrates the database and serves the production build until a signal stops it. Returns the port. */
export async function startServer(): Promise<number> {
  tuneEngine();
  const { dataFolder } = settings();
  if (!fs.existsSync(path.join(ROOT, ".next/BUILD_ID"))) {
    throw new StartError("Pipsum has not been built. Run `npm start`, which builds it first.");
  }
  prepareDataFolder(dataFolder);
  const server = http.createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  // The port comes first, so that a second copy stops before it touches the data.
  const port = await listen(server, settings());
  stopOnSignal(server);
  const ready = prepareApp(port);

  server.on("request", (request, response) => {
    if (!rewriteForwarded(request.headers, request.socket.remoteAddress ?? "", settings())) {
      response.writeHead(400).end("The request's Host header is not a host name.");
      return;
    }
    response.setHeaders(securityHeaders(request.headers));
    const refusal = refusalOf(request);
    if (refusal) {
      response
        .writeHead(refusal.status, { "Content-Type": "text/plain; charset=utf-8" })
        .end(refusal.problem);
      return;
    }
    request.headers[ADDRESS_HEADER] = request.url;
    const sessionId = request.method === "POST" && MOVE_ADDRESS.exec(request.url ?? "")?.[1];
    if (sessionId) response.on("close", claimRightOfWay(sessionId));
    ready
      .then((handle) => handle(request, response))
      .catch((error: unknown) => {
        log.error("request-failed", { error });
        response.destroy();
      });
  });

  await ready;
  return port;
}
