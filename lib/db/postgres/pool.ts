import pg from "pg";
import { log } from "../../log";
import { TRANSACTION_TIMEOUT_MS } from "../store";
import { connectionConfig } from "./connection";

const CONNECTIONS = 10;
/** A server that freezes inside a transaction holds up the others for no longer than this. */
const STALLED_MS = 15_000;

/** SQLite stores a NUL in text and PostgreSQL fails on one, so that a garbled link or name would be a server error. */
export function storable<T>(value: T): T | string {
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}

/** After a failed statement that the work swallowed, COMMIT rolls back and reports no error. */
function requireCommitted(result: unknown): unknown {
  if ((result as pg.QueryResult).command === "COMMIT") return result;
  throw new Error("A statement failed, so the transaction was rolled back.");
}

function prepare(client: pg.PoolClient): void {
  const send = client.query.bind(client) as (...details: unknown[]) => Promise<unknown>;
  let last: Promise<unknown> = Promise.resolve();
  function query(asked: string | { text: string; values?: unknown[] }, ...rest: unknown[]): unknown {
    const config = typeof asked === "string" ? asked : { ...asked, values: asked.values?.map(storable) };
    if (rest.length > 0) return send(config, ...rest);
    // Prisma sends a transaction's queries side by side, and the driver wants them one at a time.
    const next = (): Promise<unknown> => send(config);
    last = last.then(next, next);
    return typeof asked === "object" && asked.text === "COMMIT" ? last.then(requireCommitted) : last;
  }
  Object.assign(client, { query });
}

/** A broken connection is dropped and another made when needed, so the pool outlives a restart of PostgreSQL. */
export function createPool(url: string): pg.Pool {
  const pool = new pg.Pool({
    ...connectionConfig(url),
    max: CONNECTIONS,
    idleTimeoutMillis: 60_000,
    allowExitOnIdle: true,
    statement_timeout: TRANSACTION_TIMEOUT_MS,
    idle_in_transaction_session_timeout: STALLED_MS,
  });
  pool.on("connect", (client) => {
    prepare(client);
    // An error with no listener would end the process. Whoever holds the connection learns from their next query.
    client.on("error", () => undefined);
  });
  pool.on("error", (error) => {
    if (!pool.ending) log.warn("database-connection-lost", { error });
  });
  return pool;
}
