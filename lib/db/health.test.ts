import { expect, test } from "vitest";
import { query, transaction } from ".";
import { databaseState } from "./health";
import { TEST_POSTGRES, useFreshDatabase } from "./testing";

useFreshDatabase();

const run = (sql: string) => query((db) => db.$queryRawUnsafe(sql));

/** Makes the database refuse writes with the error that a full disk brings. Gives the way to make room. */
async function fillDisk() {
  if (!TEST_POSTGRES) {
    await run("PRAGMA max_page_count = 1");
    return () => run("PRAGMA max_page_count = 1000000");
  }
  await run(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'`);
  await run(`CREATE TRIGGER fail BEFORE INSERT ON "Setting" EXECUTE FUNCTION fail()`);
  return () => run(`DROP TRIGGER fail ON "Setting"`);
}

test("a full disk shows from the first failed write until there is room", async () => {
  const makeRoom = await fillDisk();
  const data = { key: "big", value: "x".repeat(100_000) };
  await expect(transaction((db) => db.setting.create({ data }))).rejects.toThrow();
  expect([await databaseState(), await databaseState()]).toEqual(["disk-full", "disk-full"]);
  await makeRoom();
  expect(await databaseState()).toBe("ok");
  expect(await query((db) => db.setting.count())).toBe(0);
});
