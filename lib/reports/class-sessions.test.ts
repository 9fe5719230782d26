import { expect, test } from "vitest";
import { useFreshDatabase } from "../db/testing";
import { getSession, listSessions, sessionReport } from ".";
import { makeClass, makeSession } from "./testing/school";

useFreshDatabase({ shared: true });

test("open class sessions are listed apart, and one whose time has run out has ended", async () => {
  const oak = await makeClass(["Ada"]);
  const now = new Date("2026-03-25T09:30Z");
  for (let day = 1; day <= 20; day++) await makeSession(oak, new Date(Date.UTC(2026, 2, day)));
  const forgotten = await makeSession(oak, "2026-03-24T09:00Z", { endedAt: null });
  const open = await makeSession(oak, "2026-03-25T09:00Z", {
    endedAt: null,
    openUntil: new Date("2026-03-25T11:00Z"),
  });

  const first = await listSessions(oak.id, 1, now);
  expect(first.open).toMatchObject([{ id: open.id, isOpen: true }]);
  expect(first.ended[0]).toMatchObject({ id: forgotten.id, isOpen: false });
  expect(await listSessions(oak.id, 9, now)).toMatchObject({
    page: 2,
    pages: 2,
    ended: [{ startedAt: new Date("2026-03-01") }],
  });
});

test("a class session's report has what was typed, and lists an absent pupil with no figure", async () => {
  const oak = await makeClass(["Ada", "Ben"]);
  const session = await makeSession(oak, "2026-03-02T09:00Z");
  const question = { kind: "place-value", operands: [50, 3], blank: 0 };
  await session.answer("Ada", question, [5, 50]);
  await session.answer("Ada", question);

  const summary = await getSession(oak.id, session.id);
  expect(summary.main).toEqual({ strand: "place-value", asked: 2, right: 1, withHint: 1 });
  const { played, away } = await sessionReport(oak.id, summary);
  expect(away).toMatchObject([{ name: "Ben" }]);
  expect(played[0].questions).toMatchObject([
    {
      question,
      at: session.createdAt,
      first: { typed: 5, correct: false },
      second: { typed: 50, correct: true },
    },
    { question, first: { typed: 50, correct: true }, second: undefined },
  ]);
});
