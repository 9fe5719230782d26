import { settings } from "../settings";
import { query } from ".";

// PostgreSQL reclaims deleted rows by itself, on its own administrator's schedule.
const isSqlite = (): boolean => !settings().databaseUrl;

/**
 * Empties SQLite's write-ahead log, which keeps earlier versions of the pages that a deletion overwrote. It gives false
 * if a long read, such as a backup, still needed them.
 */
export async function emptyWriteLog(): Promise<boolean> {
  if (!isSqlite()) return true;
  const [result] = await query((db) => db.$queryRaw<{ busy: bigint }[]>`PRAGMA wal_checkpoint(TRUNCATE)`);
  return Number(result?.busy) === 0;
}

/**
 * Rewrites the file, since SQLite can leave copies of a row behind when it rearranges pages. Everything waits. It gives
 * false if it must be done again.
 */
export async function rewriteDatabase(): Promise<boolean> {
  if (isSqlite()) await query((db) => db.$executeRaw`VACUUM`);
  return emptyWriteLog();
}
