import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaClient } from "./generated/sqlite/client";
import { createLock } from "./lock";
import { readMigrations } from "./migrations";
import { migrateSqlite } from "./sqlite-migrate";
import type { Store } from "./store";

const PRAGMAS = [
  "busy_timeout = 5000",
  "journal_mode = WAL",
  // An acknowledged answer is on the disk, not only in the system's cache.
  "synchronous = FULL",
  "foreign_keys = ON",
];

// Prisma's five seconds would roll back a large import on a slow laptop.
const TRANSACTION_TIMEOUT_MS = 120_000;

class Adapter extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
    const connection = await super.connect();
    await connection.executeScript(PRAGMAS.map((pragma) => `PRAGMA ${pragma};`).join(""));
    const begin = connection.startTransaction.bind(connection);
    // Prisma's BEGIN takes no lock, so a transaction that reads first fails if another process, such as a
    // pipsum command, writes meanwhile. A write that changes nothing takes the lock, and waits for it.
    connection.startTransaction = async (level) => {
      const transaction = await begin(level);
      await transaction.executeRaw({ sql: "DELETE FROM _migrations WHERE 0", args: [], argTypes: [] });
      return transaction;
    };
    return connection;
  }
}

// By name, since each bundle has its own copy of the classes.
function isFromDatabase(error: unknown): boolean {
  return error instanceof Error && /^(Prisma|DriverAdapter|Sqlite)/.test(error.name);
}

/**
 * Prisma's adapter has one connection, so a plain write made while a transaction is open would join it, and
 * vanish with its rollback. Hence one lock around everything.
 */
export function openSqlite(file: string): Store {
  const lock = createLock();
  let client: PrismaClient | undefined;

  async function disconnect(): Promise<void> {
    const old = client;
    client = undefined;
    await old?.$disconnect();
  }

  async function run<T>(work: (client: PrismaClient) => Promise<T>): Promise<T> {
    client ??= new PrismaClient({
      adapter: new Adapter({ url: file }),
      transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
    });
    try {
      return await work(client);
    } catch (error) {
      // A failed BEGIN or COMMIT can leave the adapter locked, or inside a transaction that swallows later
      // writes. Even a plain nested write uses a transaction. Closing the connection rolls back what is open.
      if (isFromDatabase(error)) await disconnect();
      throw error;
    }
  }

  return {
    migrate: () =>
      lock(() => {
        migrateSqlite(file, readMigrations("sqlite"));
        return Promise.resolve();
      }),
    query: (work) => lock(() => run(work)),
    transaction: (work) => lock(() => run((open) => open.$transaction(work))),
    close: () => lock(disconnect),
  };
}
