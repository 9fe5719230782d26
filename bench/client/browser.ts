import http from "node:http";

export interface Reply {
  status: number;
  headers: http.IncomingHttpHeaders;
  text: string;
}

export interface Sending {
  /** With a body, the request is a POST. */
  body?: string;
  headers?: Record<string, string>;
}

/** What a browser does for a page: it keeps cookies and connections. It reaches only loopback. */
export class Browser {
  readonly cookies = new Map<string, string>();
  /** A request is given up after this long without a byte. */
  timeoutMs = 60_000;
  readonly #agent = new http.Agent({ keepAlive: true, noDelay: true });
  #cookieHeader = "";

  /** The port may be changed at any time, as a load balancer would. */
  constructor(public port: number) {}

  /** Resolves as soon as the reply's headers have come. */
  open(path: string, { body, headers }: Sending = {}): Promise<http.IncomingMessage> {
    return new Promise((resolve, reject) => {
      const request = http.request(
        {
          host: "127.0.0.1",
          port: this.port,
          path,
          method: body === undefined ? "GET" : "POST",
          agent: this.#agent,
          timeout: this.timeoutMs,
          headers: { origin: `http://127.0.0.1:${this.port}`, cookie: this.#cookieHeader, ...headers },
        },
        (response) => {
          for (const line of response.headers["set-cookie"] ?? []) this.keepCookie(line);
          resolve(response.setEncoding("utf8"));
        },
      );
      request.on("timeout", () => request.destroy(new Error(`No reply from ${path}.`)));
      request.on("error", reject).end(body);
    });
  }

  async request(path: string, sending?: Sending): Promise<Reply> {
    const response = await this.open(path, sending);
    return new Promise((resolve, reject) => {
      let text = "";
      response.on("data", (chunk: string) => (text += chunk)).on("error", reject);
      response.on("end", () =>
        resolve({ status: response.statusCode ?? 0, headers: response.headers, text }),
      );
    });
  }

  /** Gets JSON or, with a value, posts it. Any status but 200 rejects, with that status as the cause. */
  async json<Result>(path: string, value?: unknown): Promise<Result> {
    const sending = { body: JSON.stringify(value), headers: { "content-type": "application/json" } };
    const { status, text } = await this.request(path, value === undefined ? {} : sending);
    if (status !== 200) throw new Error(`${path} replied ${status}: ${text}`, { cause: status });
    return JSON.parse(text) as Result;
  }

  /** Cuts every connection, streams included. The browser can still be used. */
  disconnect(): void {
    this.#agent.destroy();
  }

  /** Takes a Set-Cookie header. */
  keepCookie(line: string): void {
    const [, name = "", value = ""] = /^([^=]*)=([^;]*)/.exec(line) ?? [];
    this.cookies.set(name, value);
    this.#cookieHeader = [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }
}
