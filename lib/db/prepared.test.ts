import { expect, test } from "vitest";
import { startedLesson } from "../sessions/testing/lesson";
import { insertRows, query, transaction } from ".";
import { useFreshDatabase } from "./testing";

useFreshDatabase();

test("rows are stored exactly as Prisma stores them, however many there are", async () => {
  const lesson = await startedLesson(["Ada", "Ben"]);
  await lesson.tablets.Ada.playUntil("wait");
  const [answer] = await lesson.answers();
  const odd = { ...answer, support: `'"; ?1 $1`, ms: null, at: new Date("2026-03-29T00:59:59.123Z") };
  const rows = Array.from({ length: 120 }, (_, n) => ({ ...odd, questionId: `q${n}`, correct: n % 2 === 0 }));
  await transaction(async (db) => {
    await insertRows(db, "Answer", rows);
    await db.answer.createMany({ data: rows.map((row) => ({ ...row, try: 2 })) });
  });

  const stored = await query((db) => db.answer.findMany({ where: { at: odd.at, try: 1 } }));
  expect(new Set(stored)).toEqual(new Set(rows));
  const alike = await query(
    (db) => db.$queryRaw<unknown[]>`
      SELECT DISTINCT "questionId", "at", "correct", "typed", "ms" FROM "Answer" WHERE "support" = ${odd.support}`,
  );
  expect(alike).toHaveLength(120);
});
