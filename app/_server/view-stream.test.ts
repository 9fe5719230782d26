import { expect, onTestFinished, test, vi } from "vitest";
import { useFreshDatabase } from "@/lib/db/testing";
import { deliver } from "@/lib/live/bus";
import { claimRightOfWay } from "@/lib/live/right-of-way";
import { getRoom, tabletView } from "@/lib/sessions";
import { planFor, startedLesson } from "@/lib/sessions/testing/lesson";
import { streamViews } from "./view-stream";

useFreshDatabase();

async function follow(sessionId, { deviceId }) {
  const stopping = new AbortController();
  onTestFinished(() => stopping.abort());
  const look = vi.fn((room) => tabletView(room, deviceId));
  const reader = streamViews(stopping.signal, sessionId, { look, deviceId, holder: deviceId }).getReader();
  async function next() {
    const { value } = await reader.read();
    return JSON.parse(Buffer.from(value).toString().slice("data: ".length)) ?? next();
  }
  await next();
  return { look, next };
}

/** Two tables of two, taking turns, so that a table-mate sees every move. */
async function twoTables() {
  const plan = planFor("boston", { tableSize: 2, settings: { pace: "in-turn" } });
  const lesson = await startedLesson(["Ada", "Ben", "Cy", "Di"], plan);
  const pupils = await Promise.all(
    Object.values(lesson.tablets).map(async (tablet) => ({ ...tablet, ...(await tablet.seat()) })),
  );
  const mover = pupils.find(({ play }) => play.task.type === "roll");
  const mate = pupils.find((other) => other !== mover && other.table === mover.table);
  const far = pupils.find(({ table }) => table !== mover.table);
  async function roll() {
    const done = claimRightOfWay(lesson.sessionId);
    await mover.move({ type: "roll" }).finally(done);
  }
  return { lesson, mover, mate, far, roll, follow: (pupil) => follow(lesson.sessionId, pupil) };
}

test("a move reaches a table-mate and leaves other tables alone, and a pause reaches everyone", async () => {
  const { lesson, mate, far, roll, follow } = await twoTables();
  const [near, other] = [await follow(mate), await follow(far)];
  await roll();
  expect(await near.next()).toEqual(await mate.view());
  expect(other.look).toHaveBeenCalledTimes(1);
  await lesson.command("pause");
  expect([(await near.next()).state, (await other.next()).state]).toEqual(["paused", "paused"]);
});

test("a tablet is sent no event for what its reply held", async () => {
  const { lesson, mover, roll, follow } = await twoTables();
  const own = await follow(mover);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  await roll().finally(() => vi.useRealTimers());
  await vi.waitUntil(() => own.look.mock.calls.length === 2, { timeout: 60_000 });
  await lesson.command("pause");
  expect((await own.next()).state).toBe("paused");
});

test("with two tabs open on one tablet, both are sent its move", async () => {
  const { mover, roll, follow } = await twoTables();
  const tabs = [await follow(mover), await follow(mover)];
  await roll();
  for (const tab of tabs) expect(await tab.next()).toEqual(await mover.view());
});

test("after a notice has been lost, even a move at another table makes a tablet look again", async () => {
  const { lesson, far, follow } = await twoTables();
  const { look } = await follow(far);
  const { revision } = await getRoom(lesson.sessionId);
  deliver("session", { sessionId: lesson.sessionId, revision: revision + 2, devices: [] });
  await expect.poll(() => look.mock.calls.length, { timeout: 10_000 }).toBe(2);
});
