import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { claimRightOfWay, movesUnderWay } from "./right-of-way";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

function waitFor(sessionId?: string) {
  let isOver = false;
  void movesUnderWay(sessionId).then(() => (isOver = true));
  return () => vi.advanceTimersByTimeAsync(0).then(() => isOver);
}

test("work waits for the moves under way, and not for those that come after it", async () => {
  const done = claimRightOfWay("oak");
  const isOver = waitFor();
  expect(await isOver()).toBe(false);
  claimRightOfWay("oak");
  done();
  expect(await isOver()).toBe(true);
});

test("a stream waits only for its own class session", async () => {
  claimRightOfWay("oak");
  expect([await waitFor("oak")(), await waitFor("ash")()]).toEqual([false, true]);
});

test("a request that never finishes loses its right of way", async () => {
  claimRightOfWay("oak");
  const isOver = waitFor();
  await vi.advanceTimersByTimeAsync(100);
  expect(await isOver()).toBe(true);
});
