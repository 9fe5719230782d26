import { PrismaClient } from "./generated/sqlite/client";
import { createLock } from "./lock";
import { readMigrations } from "./migrations";
import { SqliteAdapter } from "./sqlite-adapter";
import { migrateSqlite } from "./sqlite-migrate";
import type { Store } from "./store";

// Prisma's five seconds would roll back a large import on a slow laptop.
const TRANSACTION_TIMEOUT_MS = 120_000;

/**
 * Prisma's adapter has one connection, so a plain write made while a transaction is open would join it, and
 * vanish with its rollback. Hence one lock around everything.
 */
export function openSqlite(file: string): Store {
  const lock = createLock();
  const adapter = new SqliteAdapter({ url: file });
  const client = new PrismaClient({
    adapter,
    transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
  });

  function alone<T>(work: () => Promise<T>): Promise<T> {
    return lock(async () => {
      try {
        return await work();
      } finally {
        await adapter.settle();
      }
    });
  }

  return {
    migrate: () =>
      lock(() => {
        migrateSqlite(file, readMigrations("sqlite"));
        return Promise.resolve();
      }),
    query: (work) => alone(() => work(client)),
    transaction: (work) => alone(() => client.$transaction(work)),
    close: () => lock(() => client.$disconnect()),
  };
}
