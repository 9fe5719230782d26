import Database from "better-sqlite3";
import type pg from "pg";
import { StartError } from "../../settings";
import { columnList, quoted, type TableShape, tablesOf } from "../backups/tables";
import { pendingMigrations, readMigrations } from "../migrations";
import { migrateSqlite } from "../sqlite-migrate";
import { inTransaction } from "./connection";
import { appliedMigrations } from "./migrate";

const BATCH_ROWS = 2000;

/** A column as Prisma stores it in SQLite. */
function asSqlite({ name, type }: TableShape["columns"][number]): string {
  if (type === "DATETIME") return `to_char(${quoted(name)}, 'YYYY-MM-DD"T"HH24:MI:SS.MS"+00:00"')`;
  return type === "BOOLEAN" ? `${quoted(name)}::int` : quoted(name);
}

async function copyTable(client: pg.Client, db: Database.Database, table: TableShape): Promise<void> {
  const name = quoted(table.name);
  const insert = db.prepare(
    `INSERT INTO ${name} (${columnList(table)}) VALUES (${table.columns.map(() => "?").join()})`,
  );
  await client.query(
    `DECLARE batch NO SCROLL CURSOR FOR SELECT ${table.columns.map(asSqlite).join()} FROM ${name}`,
  );
  for (;;) {
    const { rows } = await client.query({ text: `FETCH ${BATCH_ROWS} FROM batch`, rowMode: "array" });
    if (rows.length === 0) break;
    for (const row of rows) insert.run(row);
  }
  await client.query("CLOSE batch");
}

/** Fills an empty file with one moment's data. The file is of the data's version, which may be an earlier one. */
export function copyOutOfPostgres(url: string, file: string): Promise<void> {
  return inTransaction(url, async (client) => {
    await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY");
    const applied = await appliedMigrations(client);
    if (applied.length === 0) throw new StartError("The database in DATABASE_URL holds nothing to back up.");
    const pending = pendingMigrations(readMigrations("postgresql"), applied).map(({ name }) => name);
    migrateSqlite(
      file,
      readMigrations("sqlite").filter(({ name }) => !pending.includes(name)),
    );
    const db = new Database(file);
    try {
      db.exec("BEGIN");
      for (const table of tablesOf(db)) await copyTable(client, db, table);
      db.exec("COMMIT");
    } finally {
      db.close();
    }
  });
}
