import { expect, test, vi } from "vitest";
import { query } from "../db";
import { useFreshDatabase } from "../db/testing";
import { openLesson } from ".";
import { makeClass, planFor } from "./testing/lesson";

// Every code is drawn twice running.
vi.mock("./ids", async (original) => {
  let draws = 0;
  return { ...(await original()), newCode: () => String(100_000 + Math.floor(draws++ / 2)) };
});

useFreshDatabase();

const openLessons = () => query((db) => db.classSession.findMany({ where: { endedAt: null } }));

test("lessons opened at once for one class leave one open", async () => {
  const { classId } = await makeClass(["Ada"]);
  await Promise.all([1, 2, 3].map(() => openLesson(classId, planFor("boston"))));
  expect(await openLessons()).toHaveLength(1);
});

test("classes that draw the same code at once each get their own", async () => {
  const classes = await Promise.all([1, 2, 3, 4].map(() => makeClass(["Ada"])));
  await Promise.all(classes.map(({ classId }) => openLesson(classId, planFor("boston"))));
  expect(new Set((await openLessons()).map(({ code }) => code)).size).toBe(4);
});
