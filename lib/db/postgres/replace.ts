import Database from "better-sqlite3";
import type pg from "pg";
import { StartError } from "../../settings";
import { quoted, tablesOf } from "../backups/tables";
import { type Migration, pendingMigrations, readMigrations } from "../migrations";
import { inTransaction, keepServersOut, LOCKS } from "./connection";
import { copyIntoPostgres } from "./copy-in";
import { appliedMigrations, applyMigrations } from "./migrate";

/** Only Pipsum's own tables, whatever else the schema holds. Migrating first settles which those are. */
async function dropTables(client: pg.Client, file: string, pending: Migration[]): Promise<void> {
  await applyMigrations(client, pending);
  const db = new Database(file, { readonly: true });
  const names = tablesOf(db).map(({ name }) => quoted(name));
  db.close();
  await client.query(`DROP TABLE ${names.join()}, _migrations, _secret, _throttles`);
}

/**
 * Replaces the database's contents with an up-to-date SQLite file's, all or nothing. If there are teachers, `keep`
 * runs first, and its value is returned.
 */
export function replacePostgres<Kept>(
  url: string,
  file: string,
  { keep, secret }: { keep: () => Promise<Kept>; secret?: string },
): Promise<Kept | null> {
  return inTransaction(url, async (client) => {
    await client.query("SELECT pg_advisory_xact_lock($1)", [LOCKS.writing]);
    if (!(await keepServersOut(client))) {
      throw new StartError(
        "Pipsum is running on the database in DATABASE_URL. Stop every server, then try again. Nothing has been changed.",
      );
    }
    const [known, applied] = [readMigrations("postgresql"), await appliedMigrations(client)];
    if (applied.length > known.length) {
      throw new StartError(
        "The database in DATABASE_URL holds a newer version's data, and has been left untouched. Point DATABASE_URL at an empty database.",
      );
    }
    let kept: Kept | null = null;
    if (applied.length > 0) {
      const pending = pendingMigrations(known, applied);
      if ((await client.query('SELECT 1 FROM "Teacher" LIMIT 1')).rowCount) kept = await keep();
      await dropTables(client, file, pending);
    }
    await copyIntoPostgres(client, file);
    if (secret) await client.query("UPDATE _secret SET value = $1", [secret]);
    return kept;
  });
}
