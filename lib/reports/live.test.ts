import { expect, test } from "vitest";
import { useFreshDatabase } from "../db/testing";
import { liveAccuracy } from "./live";
import { makeClass, makeSession } from "./testing/school";

useFreshDatabase();

async function lesson() {
  const oak = await makeClass(["Ada", "Ben", "Chen"]);
  const session = await makeSession(oak, "2026-03-02T09:00Z");
  const pupil = async (name) =>
    (await liveAccuracy(session.id)).pupils.find(({ pupilId }) => pupilId === oak.ids[name]);
  return { oak, session, pupil };
}

test("accuracy counts first tries at addition, with hints and other questions apart", async () => {
  const { oak, session, pupil } = await lesson();
  await session.answer("Ada", [5, 6, 3]);
  await session.answer("Ada", [4, 4, 1], [8, 9]);
  await session.answer("Ben", [6, 6, 6], [17, 19]);
  await session.answer("Ben", { kind: "highest", operands: [2, 5] }, [2]);
  await (await makeSession(oak, "2026-03-03T09:00Z")).answer("Chen", [1, 1]);

  const live = await liveAccuracy(session.id);
  expect(live.addition).toEqual({ asked: 3, right: 1, withHint: 1 });
  expect(live.other).toEqual({ asked: 1, right: 0, withHint: 0 });
  expect((await pupil("Ada")).addition).toEqual({ asked: 2, right: 1, withHint: 1 });
  expect(await pupil("Chen")).toBeUndefined();
});

test("a pupil needs help after three misses in five, until they recover", async () => {
  const { session, pupil } = await lesson();
  await session.answer("Ada", [5, 6], [10, 12]);
  await session.answer("Ada", [5, 6], [10, 12]);
  await session.answer("Ada", { kind: "highest", operands: [2, 5] }, [2]);
  expect((await pupil("Ada")).needsHelp).toBe(false);
  await session.answer("Ada", [5, 6], [10, 11]);
  await session.answer("Ada", [1, 2]);
  await session.answer("Ada", [1, 2]);
  expect((await pupil("Ada")).needsHelp).toBe(true);
  await session.answer("Ada", [1, 2]);
  expect((await pupil("Ada")).needsHelp).toBe(false);
});

test("possible guessing clears five questions later", async () => {
  const { session, pupil } = await lesson();
  await session.answer("Ben", [5, 6], [1, 1], { guess: true });
  for (let i = 0; i < 4; i++) await session.answer("Ben", [1, 2]);
  expect((await pupil("Ben")).guessing).toBe(true);
  await session.answer("Ben", [1, 2]);
  expect((await pupil("Ben")).guessing).toBe(false);
});

test("the most missed sum counts every order of its addends", async () => {
  const { session } = await lesson();
  await session.answer("Ada", [5, 6, 3], [13, 13]);
  await session.answer("Ben", [5, 6, 3], [13]);
  await session.answer("Ben", [6, 3, 5], [15]);
  await session.answer("Chen", [3, 5, 6]);
  await session.answer("Chen", [2, 2]);
  await session.answer("Chen", { kind: "place-value", operands: [50, 3], blank: 0 }, [5]);

  expect((await liveAccuracy(session.id)).missed).toMatchObject([
    { question: { kind: "add", operands: [5, 6, 3] }, missed: 3, asked: 4 },
    { question: { kind: "place-value", operands: [50, 3], blank: 0 }, missed: 1, asked: 1 },
  ]);
});
