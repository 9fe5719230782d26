import { expect, test } from "vitest";
import { listPupils } from "../classes";
import { query } from "../db";
import { useFreshDatabase } from "../db/testing";
import { allowedFilter, pupilReport, scopeOf } from ".";
import { makeClass, makeSession } from "./testing/school";

useFreshDatabase({ shared: true });

const pupilsOf = (school) => query((db) => listPupils(db, school.id, { archived: true }));

async function reportOf(school, filter = {}) {
  return pupilReport(scopeOf(school, { period: "all", ...filter }), (await pupilsOf(school))[0]);
}

test("speed is the middle time of right first tries that have one", async () => {
  const oak = await makeClass(["Ada"]);
  const lesson = await makeSession(oak, "2026-03-02T09:00Z");
  for (const ms of [60_000, 2000, null, 3000]) await lesson.answer("Ada", [1, 2], [3], { ms });
  await lesson.answer("Ada", [1, 2], [4, 3], { ms: 100 });

  expect((await reportOf(oak)).speeds).toEqual([
    { band: "pair-to-five", timed: 3, prompt: 2, medianMs: 3000 },
  ]);
});

test("guesses lower accuracy, but never name a slip", async () => {
  async function withReversals(guess) {
    const oak = await makeClass(["Ada"]);
    for (const day of ["02", "03", "04"]) {
      const lesson = await makeSession(oak, `2026-03-${day}T09:00Z`);
      await lesson.answer("Ada", [5, 6, 3], [41], { guess });
      await lesson.answer("Ada", [6, 6, 4], [61], { guess });
    }
    return reportOf(oak);
  }
  expect((await withReversals(false)).slips).toMatchObject([{ slip: "digits-reversed", cases: 6 }]);
  expect(await withReversals(true)).toMatchObject({ slips: [], total: { asked: 6, right: 0 } });
});

test("history follows the child to their new class, and the old class cannot follow them there", async () => {
  const [oak, elm] = [await makeClass(["Ada"]), await makeClass([])];
  const pupilId = (elm.ids.Ada = oak.ids.Ada);
  await (await makeSession(oak, "2026-03-02T09:00Z")).answer("Ada", [1, 2]);
  await query(async (db) => {
    await db.enrolment.updateMany({ where: { pupilId }, data: { archivedAt: new Date() } });
    await db.enrolment.create({ data: { classId: elm.id, pupilId, animal: "fox" } });
  });
  await (await makeSession(elm, "2026-09-07T09:00Z")).answer("Ada", [4, 4]);
  const lookingBack = { pupils: [pupilId], history: true };

  expect(await reportOf(elm)).toMatchObject({ total: { asked: 1 }, hasHistory: true });
  expect((await reportOf(elm, allowedFilter(lookingBack, await pupilsOf(elm)))).total.asked).toBe(2);
  expect(await reportOf(oak, allowedFilter(lookingBack, await pupilsOf(oak)))).toMatchObject({
    total: { asked: 1 },
    hasHistory: false,
  });
  expect(allowedFilter(lookingBack, await pupilsOf(await makeClass(["Ben"])))).toBeNull();
});
