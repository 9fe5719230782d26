import Database from "better-sqlite3";
import type pg from "pg";
import { columnList, quoted, type TableShape, tablesOf } from "../backups/tables";
import { readMigrations } from "../migrations";
import { applyMigrations } from "./migrate";
import { storable } from "./pool";

const BATCH_ROWS = 2000;

const TYPES: Record<string, string> = {
  INTEGER: "integer",
  BIGINT: "bigint",
  REAL: "double precision",
  BOOLEAN: "boolean",
  DATETIME: "timestamp",
  BLOB: "bytea",
};

async function copyTable(db: Database.Database, client: pg.Client, table: TableShape): Promise<void> {
  const name = quoted(table.name);
  const arrays = table.columns.map(({ type }, index) => `$${index + 1}::${TYPES[type] ?? "text"}[]`);
  const insert = `INSERT INTO ${name} (${columnList(table)}) SELECT * FROM unnest(${arrays.join()})`;
  let rows: unknown[][] = [];
  async function send(): Promise<void> {
    await client.query(
      insert,
      table.columns.map((_, index) => rows.map((row) => storable(row[index]))),
    );
    rows = [];
  }
  for (const row of db
    .prepare<[], unknown[]>(`SELECT ${columnList(table)} FROM ${name}`)
    .raw()
    .iterate()) {
    if (rows.push(row) === BATCH_ROWS) await send();
  }
  await send();
  await client.query(`ANALYZE ${name}`);
}

/** Makes Pipsum's tables, with a new secret, and fills them from an up-to-date SQLite file. */
export async function copyIntoPostgres(client: pg.Client, file: string): Promise<void> {
  await applyMigrations(client, readMigrations("postgresql"));
  const db = new Database(file, { readonly: true });
  try {
    for (const table of tablesOf(db)) await copyTable(db, client, table);
  } finally {
    db.close();
  }
}
