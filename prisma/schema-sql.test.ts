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
  expect(migrated).toEqual(shapeOf([await schemaSql()]));
});
