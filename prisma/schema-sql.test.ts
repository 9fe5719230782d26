import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { readMigrations } from "../lib/db/migrations";
import { schemaSql } from "./schema-sql";

function shapeOf(scripts: string[]) {
  const db = new Database(":memory:");
  for (const sql of scripts) db.exec(sql);
  const shape = db.prepare("SELECT name, sql FROM sqlite_master ORDER BY name").all();
  db.close();
  return shape;
}

test("the migrations make exactly the models (if not, run `npm run db:migration`)", async () => {
  const migrated = shapeOf(readMigrations("sqlite").map(({ sql }) => sql));
  expect(migrated).toContainEqual(expect.objectContaining({ name: "Answer" }));
  expect(migrated).toEqual(shapeOf([await schemaSql("sqlite")]));
});

test("PostgreSQL's migrations are in step with SQLite's (if not, run `npm run db:migration`)", async () => {
  const migrations = readMigrations("postgresql");
  // A backup of PostgreSQL is a SQLite file, made by the migrations of the same names.
  expect(migrations.map(({ name }) => name)).toEqual(readMigrations("sqlite").map(({ name }) => name));
  expect(migrations.map(({ sql }) => sql).join("")).toBe(await schemaSql("postgresql"));
});
