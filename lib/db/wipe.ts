import { settings } from "../settings";
import { query } from ".";

// PostgreSQL reclaims deleted rows by itself, on its own administrator's schedule.
const isSqlite = (): boolean => !settings().databaseUrl;

/** Empties SQLite's write-ahead log, which keeps earlier versions of the pages that a deletion overwrote. */
export async function emptyWriteLog(): Promise<void> {
  if (isSqlite()) await query((db) => db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`);
}

/** Rewrites the file, since SQLite can leave copies of a row behind when it rearranges pages. Everything waits. */
export async function rewriteDatabase(): Promise<void> {
  if (isSqlite()) await query((db) => db.$executeRaw`VACUUM`);
  await emptyWriteLog();
}
