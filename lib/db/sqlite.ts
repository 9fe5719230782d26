import { setImmediate } from "node:timers/promises";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { backUp } from "./backups/make";
import { PrismaClient } from "./generated/sqlite/client";
import { createLock } from "./lock";
import { readMigrations } from "./migrations";
import { shareCommits } from "./shared-commit";
import { SqliteAdapter } from "./sqlite-adapter";
import { migrateSqlite, needsUpgrade } from "./sqlite-migrate";
import { type Store, TRANSACTION_TIMEOUT_MS, type Work } from "./store";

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

  const transact = <T>(work: Work<T>): Promise<T> => alone(() => client.$transaction(work));
  const together = shareCommits(transact);

  return {
    migrate: () =>
      lock(async () => {
        const known = readMigrations("sqlite");
        if (needsUpgrade(file, known)) await backUp("before-upgrade");
        migrateSqlite(file, known);
      }),
    query: (work) => alone(() => work(client)),
    snapshot: (work) => alone(() => work(client)),
    limiter: (options) => new RateLimiterMemory(options),
    transaction: (work, { locksOwnRow }) => (locksOwnRow ? together(work) : transact(work)),
    runPrepared: (_db, { sql, values }) => Promise.resolve(adapter.runPrepared(sql, values)),
    async close() {
      // Shared commits take their place in the queue at the next turn.
      await setImmediate();
      await lock(() => client.$disconnect());
    },
  };
}
