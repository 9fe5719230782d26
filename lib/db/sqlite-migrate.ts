import Database from "better-sqlite3";
import { errorCode, StartError } from "../settings";
import { type AppliedMigration, type Migration, pendingMigrations } from "./migrations";

export function appliedMigrations(db: Database.Database): AppliedMigration[] {
  const hasLog = db.prepare("SELECT 1 FROM sqlite_master WHERE name = '_migrations'").get();
  return hasLog ? db.prepare<[], AppliedMigration>("SELECT name, checksum FROM _migrations").all() : [];
}

function applyPending(db: Database.Database, known: Migration[]): void {
  const pending = pendingMigrations(known, appliedMigrations(db));
  if (pending.length === 0) return;
  db.exec("CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)");
  for (const { name, checksum, sql } of pending) {
    db.exec(sql);
    db.prepare("INSERT INTO _migrations (name, checksum) VALUES (?, ?)").run(name, checksum);
  }
  if (db.prepare("PRAGMA foreign_key_check").get()) throw new Error("A migration broke a foreign key.");
}

const CAUSES: Record<string, string> = {
  SQLITE_NOTADB: "it is not a database",
  SQLITE_CORRUPT: "it is damaged",
  SQLITE_CANTOPEN: "this user may not open it",
  SQLITE_READONLY: "this user may not write to it",
  SQLITE_BUSY: "another program has locked it",
  SQLITE_FULL: "the disk is full",
};

function withFile<T>(file: string, work: (db: Database.Database) => T): T {
  let db: Database.Database | undefined;
  try {
    db = new Database(file, { timeout: 30_000 });
    return work(db);
  } catch (error) {
    const cause = CAUSES[errorCode(error) ?? ""];
    if (!cause) throw error;
    throw new StartError(`Pipsum cannot use its database, ${file}: ${cause}. Nothing has been changed.`);
  } finally {
    db?.close();
  }
}

/** Whether the file holds an earlier version's data. */
export function needsUpgrade(file: string, known: Migration[]): boolean {
  const applied = withFile(file, appliedMigrations);
  return applied.length > 0 && pendingMigrations(known, applied).length > 0;
}

/**
 * Brings the file up to date, all or nothing. Prisma's own runner needs an engine that it downloads, and a
 * school's network may not allow that.
 */
export function migrateSqlite(file: string, known: Migration[]): void {
  withFile(file, (db) => {
    // SQLite alters a table by copying and dropping it, which would otherwise cascade to its children.
    db.pragma("foreign_keys = OFF");
    // The write lock comes first, so of two servers that start together, the second finds nothing to do.
    db.transaction(applyPending).immediate(db, known);
  });
}
