import { expect, test } from "vitest";
import { type Db, query, transaction } from ".";
import { useFreshDatabase } from "./testing";

useFreshDatabase({ sqliteOnly: true });

const shared = (work: (db: Db) => Promise<unknown>) => transaction(work, { locksOwnRow: true });
const write = (key: string) => (db: Db) => db.setting.create({ data: { key, value: "" } });
const keys = async () => (await query((db) => db.setting.findMany())).map(({ key }) => key).sort();

test("work that arrives together shares one transaction, and each piece gets its own result", async () => {
  const used = new Set<Db>();
  const results = await Promise.all(
    ["a", "b", "c"].map((key) =>
      shared(async (db) => {
        used.add(db);
        return (await write(key)(db)).key;
      }),
    ),
  );
  expect(results).toEqual(["a", "b", "c"]);
  expect(used.size).toBe(1);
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
