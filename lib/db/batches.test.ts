import { expect, test } from "vitest";
import { closeDatabase, type Db, query, selectAside, transaction } from ".";
import { sql } from "./sql";
import { useFreshDatabase } from "./testing";

useFreshDatabase({ sqliteOnly: true });

const shared = (work: (db: Db) => Promise<unknown>) => transaction(work, { locksOwnRow: true });
const write = (key: string) => (db: Db) => db.setting.create({ data: { key, value: "" } });
const keys = async () => (await query((db) => db.setting.findMany())).map(({ key }) => key).sort();

test("work that arrives together shares one transaction, and each piece gets its own result", async () => {
  const results = await Promise.all(
    ["a", "b", "c"].map((key) =>
      shared(async (db) => {
        await write(key)(db);
        return [key, await selectAside(sql`SELECT "key" FROM "Setting"`)];
      }),
    ),
  );
  // Another connection sees nothing until all three are committed.
  expect(results).toEqual(["a", "b", "c"].map((key) => [key, []]));
  expect(await keys()).toEqual(["a", "b", "c"]);
});

test("one piece's fault undoes its own writes, and fails no other", async () => {
  const faulty = async (db: Db) => {
    await write("doomed")(db);
    throw new Error("changed my mind");
  };
  const outcomes = await Promise.allSettled([write("before"), faulty, write("after")].map(shared));
  expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(await keys()).toEqual(["after", "before"]);
});

test("a failed COMMIT acknowledges no piece", async () => {
  const failsAtCommit = async (db: Db) => {
    await db.$executeRawUnsafe("PRAGMA defer_foreign_keys = ON");
    await db.classTeacher.create({ data: { classId: "none", teacherId: "none" } });
  };
  const outcomes = await Promise.allSettled([write("innocent"), failsAtCommit].map(shared));
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  await shared(write("later"));
  expect(await keys()).toEqual(["later"]);
});

test("a write that Prisma makes in several statements is undone with the rest", async () => {
  const nested = (db: Db) =>
    db.device.upsert({ where: { id: "d" }, create: { id: "d" }, update: {}, include: { grants: true } });
  const doomed = shared(async (db) => {
    await nested(db);
    await write("doomed")(db);
    throw new Error("changed my mind");
  });
  await expect(doomed).rejects.toThrow("changed my mind");
  expect([await query((db) => db.device.count()), await keys()]).toEqual([0, []]);
  await shared(nested);
  expect(await selectAside(sql`SELECT "id" FROM "Device"`)).toEqual([{ id: "d" }]);
});

test("a write made outside an open shared commit survives its rollback", async () => {
  let opened!: () => void;
  const isOpen = new Promise<void>((resolve) => (opened = resolve));
  const doomed = shared(async (db) => {
    opened();
    for (let i = 0; i < 20; i++) await db.setting.count();
    throw new Error("changed my mind");
  });
  await isOpen;
  await Promise.all([query(write("kept")), expect(doomed).rejects.toThrow("changed my mind")]);
  expect(await keys()).toEqual(["kept"]);
});

test("closing waits for work that has been asked for", async () => {
  const written = shared(write("last"));
  await closeDatabase();
  await written;
  expect(await keys()).toEqual(["last"]);
});
