import { setTimeout as pause } from "node:timers/promises";
import pg from "pg";
import { log } from "../../log";
import { connectionConfig, LOCKS } from "./connection";

const RETRY_MS = 500;
/** A connection that a firewall has dropped says nothing until it is used. */
const PING_MS = 5000;

export interface ChannelListener {
  hear(message: string): void;
  /** Messages sent in either direction while it was down are lost. */
  changed(state: "up" | "down"): void;
}

export interface Channel {
  /** Never rejects: a failure shows as "down". A message must be under 8,000 bytes. */
  send(message: string): Promise<void>;
  close(): Promise<void>;
}

/** Passes messages to the other servers on the database. It reconnects by itself, and resolves once first up. */
export async function openChannel(url: string, listener: ChannelListener): Promise<Channel> {
  let current: pg.Client | undefined;
  let closed = false;

  function drop(client: pg.Client, error: unknown): void {
    void client.end();
    if (client !== current) return;
    current = undefined;
    log.warn("live-updates-down", { error });
    listener.changed("down");
    void connect().then(() => current && log.info("live-updates-up"));
  }

  async function listen(client: pg.Client): Promise<void> {
    client.on("error", (error) => drop(client, error));
    await client.connect();
    const { rows } = await client.query<{ pid: number }>("SELECT pg_backend_pid() AS pid");
    client.on("notification", ({ processId, payload = "" }) => {
      if (processId !== rows[0]?.pid) listener.hear(payload);
    });
    await client.query(`SELECT pg_advisory_lock_shared(${LOCKS.serving}); LISTEN pipsum`);
  }

  async function connect(): Promise<void> {
    const isWanted = (): boolean => !closed;
    while (isWanted()) {
      const client = new pg.Client({ ...connectionConfig(url), query_timeout: PING_MS });
      try {
        await listen(client);
        if (!isWanted()) {
          await client.end();
          return;
        }
        current = client;
        listener.changed("up");
        return;
      } catch {
        void client.end();
        await pause(RETRY_MS);
      }
    }
  }

  let last = Promise.resolve();
  function run(sql: string, values: string[] = []): Promise<void> {
    return (last = last.then(async () => {
      const client = current;
      await client?.query(sql, values).catch((error: unknown) => drop(client, error));
    }));
  }

  await connect();
  const ping = setInterval(() => void run("SELECT 1"), PING_MS).unref();
  return {
    send: (message) => run("SELECT pg_notify('pipsum', $1)", [message]),
    async close() {
      closed = true;
      clearInterval(ping);
      await last;
      const client = current;
      current = undefined;
      await client?.end();
    },
  };
}
