import { once } from "node:events";
import http from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** What befalls one request. The empty fault lets it through. */
export interface Fault {
  /** The connection is cut, before the server hears the request or after it has replied. */
  drop?: "request" | "reply";
  /** The request waits for this before it goes on, even if its sender gives up meanwhile. */
  holdRequest?: Promise<unknown>;
  holdReply?: Promise<unknown>;
  /** The server gets a second copy this many milliseconds after the first. */
  repeatAfterMs?: number;
  /** The reply is passed on only in blocks of this size, as by a filter that scans it. */
  blockBytes?: number;
  /** The connection is cut this long after the reply begins. */
  cutAfterMs?: number;
  /** The proxy replies by itself, as a sign-in page or a gateway does. */
  answer?: { status: number; type: string; text: string };
  /** Changes the text of the reply. */
  rewrite?: (text: string) => string;
}

export interface Seen {
  kind: "action" | "rescue" | "stream" | "poll" | "other";
  path: string;
  body: string;
}

export const FOR_EVER = new Promise<never>(() => undefined);

function kindOf({ headers, method, url = "" }: http.IncomingMessage): Seen["kind"] {
  if (method === "POST" && headers["next-action"]) return "action";
  if (url === "/api/move" || url === "/api/command") return "rescue";
  if (url.startsWith("/api/live/")) return url.endsWith("?once") ? "poll" : "stream";
  return "other";
}

/** A bad network between browsers and servers, all on loopback. Each request goes to any one of the servers. */
export class FaultProxy {
  rule: (request: Seen) => Fault | undefined = () => undefined;
  /** How many requests have been sent down a dead connection. */
  swallowed = 0;
  readonly #server = http.createServer({ keepAliveTimeout: 75_000 }, (request, response) => {
    this.#relay(request, response).catch(() => response.destroy());
  });
  readonly #agent = new http.Agent({ keepAlive: true, noDelay: true });
  readonly #sockets = new Set<Socket>();
  readonly #dead = new WeakSet<Socket>();
  #turn = 0;

  constructor(public serverPorts: number[]) {
    this.#server.on("connection", (socket) => {
      this.#sockets.add(socket.on("close", () => this.#sockets.delete(socket)));
    });
  }

  async listen(port = 0): Promise<number> {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    return (this.#server.address() as AddressInfo).port;
  }

  /** Cuts every connection that is open now. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Every connection that is open now goes dead, and its browser is not told. New ones work. */
  deaden(): void {
    for (const socket of this.#sockets) {
      this.#dead.add(socket);
      socket.write = () => true;
    }
  }

  close(): void {
    this.#server.close();
    this.cut();
    this.#agent.destroy();
  }

  #ask({ method, url, headers }: http.IncomingMessage, body: Buffer): Promise<http.IncomingMessage> {
    const port = this.serverPorts[this.#turn++ % this.serverPorts.length];
    return new Promise((resolve, reject) => {
      const options = { host: "127.0.0.1", port, method, path: url, headers, agent: this.#agent };
      http.request(options, resolve).on("error", reject).end(body);
    });
  }

  async #relay(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const body = await buffer(request);
    if (this.#dead.has(request.socket)) return void (this.swallowed += 1);
    const fault = this.rule({ kind: kindOf(request), path: request.url ?? "", body: body.toString() }) ?? {};
    if (fault.drop === "request") return void response.destroy();
    if (fault.answer) {
      const { status, type, text } = fault.answer;
      return void response.writeHead(status, { "content-type": type }).end(text);
    }
    if (fault.rewrite) delete request.headers["accept-encoding"];
    await fault.holdRequest;
    if (fault.repeatAfterMs !== undefined) {
      const again = sleep(fault.repeatAfterMs).then(() => this.#ask(request, body));
      again.then(buffer).catch(() => undefined);
    }
    const reply = await this.#ask(request, body);
    reply.on("error", () => response.destroy());
    response.on("close", () => reply.destroy());
    await fault.holdReply;
    if (fault.drop === "reply" || response.destroyed) {
      reply.destroy();
      response.destroy();
    } else await passOn(reply, response, fault);
  }
}

async function passOn(
  reply: http.IncomingMessage,
  response: http.ServerResponse,
  fault: Fault,
): Promise<void> {
  const { rewrite, cutAfterMs, blockBytes = 1 } = fault;
  if (rewrite) delete reply.headers["content-length"];
  response.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
  if (rewrite) return void response.end(rewrite((await buffer(reply)).toString()));
  if (cutAfterMs !== undefined)
    setTimeout(() => response.writableEnded || response.destroy(), cutAfterMs).unref();
  let held = Buffer.alloc(0);
  for await (const chunk of reply) {
    held = Buffer.concat([held, chunk as Buffer]);
    const whole = held.length - (held.length % blockBytes);
    if (whole > 0) response.write(held.subarray(0, whole));
    held = held.subarray(whole);
  }
  response.end(held);
}
