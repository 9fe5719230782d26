import fs from "node:fs";
import { expect, test } from "vitest";
import { closeDatabase, query, selectAside } from ".";
import { sql } from "./sql";
import { sqliteFile } from "./store";
import { TEST_POSTGRES, useFreshDatabase } from "./testing";

useFreshDatabase();

test("it sees the last commit, with times, counts and gaps as Prisma gives them", async () => {
  const createdAt = new Date("2026-03-29T01:02:03.456Z");
  const devices = sql`
    SELECT "createdAt", COUNT(*) AS "count", NULL AS "gap" FROM "Device"
    WHERE "createdAt" >= ${createdAt} GROUP BY "createdAt"`;
  expect(await selectAside(devices)).toEqual([]);
  await query((db) => db.device.create({ data: { id: "a", createdAt } }));
  expect(await selectAside(devices)).toEqual([{ createdAt, count: 1, gap: null }]);
});

test("a failed query fails alone, and the others get their own rows", async () => {
  const statements = [sql`SELECT 1 AS "n"`, sql`SELECT * FROM "Nowhere"`, sql`SELECT 3 AS "n"`];
  expect(await Promise.allSettled(statements.map(selectAside))).toMatchObject([
    { value: [{ n: 1 }] },
    { reason: { message: expect.stringContaining("Nowhere") } },
    { value: [{ n: 3 }] },
  ]);
});

test.skipIf(TEST_POSTGRES)("on SQLite it cannot write", async () => {
  await expect(selectAside(sql`DELETE FROM "Device" RETURNING "id"`)).rejects.toThrow("readonly");
});

test.skipIf(TEST_POSTGRES)("closing lets a query finish, and leaves the database in one file", async () => {
  await query((db) => db.device.create({ data: { id: "a" } }));
  const rows = selectAside(sql`SELECT "id" FROM "Device"`);
  await closeDatabase();
  expect(await rows).toEqual([{ id: "a" }]);
  expect(fs.existsSync(`${sqliteFile()}-wal`)).toBe(false);
});

test.skipIf(TEST_POSTGRES)(
  "a thread that could not start fails its query, and the next starts another",
  async () => {
    await closeDatabase();
    fs.renameSync(sqliteFile(), `${sqliteFile()}.aside`);
    await expect(selectAside(sql`SELECT 1 AS "n"`)).rejects.toThrow();
    fs.renameSync(`${sqliteFile()}.aside`, sqliteFile());
    expect(await selectAside(sql`SELECT 1 AS "n"`)).toEqual([{ n: 1 }]);
  },
);
