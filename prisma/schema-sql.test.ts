import fs from "node:fs";
import Database from "better-sqlite3";
import pg from "pg";
import { expect, test } from "vitest";
import { PROVIDERS, readMigrations } from "../lib/db/migrations";
import { makeDatabase, TEST_POSTGRES } from "../lib/db/testing/postgres-database";
import { MIGRATED, MODELS, schemaSql } from "./schema-sql";

const models = fs.readFileSync(MODELS, "utf8");
const changed = models.replace("model Answer {", '$&\n  note String @default("")\n');

/** Columns, keys and indexes, in whatever order they were made. */
function sqliteShape(scripts: string[]) {
  const db = new Database(":memory:");
  for (const sql of scripts) db.exec(sql);
  const shape = [
    `c.name, c.type, c."notnull", c.dflt_value, c.pk FROM sqlite_master t, pragma_table_info(t.name) c`,
    `k."from", k."table", k."to", k.on_delete FROM sqlite_master t, pragma_foreign_key_list(t.name) k`,
    `t.sql FROM sqlite_master t WHERE t.type = 'index'`,
  ].flatMap((rest) => db.prepare(`SELECT t.tbl_name, ${rest}`).raw().all());
  db.close();
  return shape.map(String).sort();
}

async function postgresShape(scripts: string[]) {
  const { url, drop } = await makeDatabase();
  const client = new pg.Client(url);
  await client.connect();
  for (const sql of scripts) await client.query(sql);
  const { rows } = await client.query(`
    SELECT concat_ws(',', table_name, column_name, data_type, is_nullable, column_default, collation_name) AS part
      FROM information_schema.columns WHERE table_schema = 'public'
    UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'`);
  await client.end();
  await drop();
  return rows.map(({ part }) => part).sort();
}

test("no change to the models lacks its migrations (if so, run `npm run db:migration`)", async () => {
  for (const provider of PROVIDERS) {
    expect(await schemaSql(provider, fs.readFileSync(MIGRATED, "utf8"), models)).toBe("");
  }
  // A backup of PostgreSQL is a SQLite file, made by the migrations of the same names.
  const [sqlite, postgresql] = PROVIDERS.map((provider) => readMigrations(provider).map(({ name }) => name));
  expect(postgresql).toEqual(sqlite);
});

test("the migrations make exactly the models, and so would the next", async () => {
  const [provider, shapeOf] = TEST_POSTGRES ? ["postgresql", postgresShape] : ["sqlite", sqliteShape];
  const scripts = readMigrations(provider).map(({ sql }) => sql);
  const migrated = await shapeOf(scripts);
  expect(migrated).toEqual(await shapeOf([await schemaSql(provider, null, models)]));

  const next = await shapeOf([...scripts, await schemaSql(provider, models, changed)]);
  expect(next).toEqual(await shapeOf([await schemaSql(provider, null, changed)]));
  expect(next.filter((part) => !migrated.includes(part))).toEqual([expect.stringMatching(/^Answer,note,/)]);
});
