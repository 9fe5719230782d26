import { afterEach, expect, test, vi } from "vitest";
import { figure, median, p95, plain, ratio } from "./figures";
import { highestRate } from "./highest-rate";
import { asJson, forPeople } from "./report";
import { interleave, sendOnSchedule } from "./schedule";

afterEach(() => vi.restoreAllMocks());

test("percentiles go by rank, and nothing measured is an error", () => {
  expect(p95(Array.from({ length: 30 }, (_, place) => 30 - place))).toBe(29);
  expect([median([10, 2, 9]), median([10, 2, 9, 4])]).toEqual([9, 6.5]);
  expect(() => p95([])).toThrow("Nothing was measured");
});

test("contenders take turns to go first, and warm-ups are dropped", async () => {
  const order: string[] = [];
  const contender = (name: string) => async () => order.push(name);
  const results = await interleave({ a: contender("a"), b: contender("b") }, { warmUps: 1, repeats: 2 });
  expect(order.join("")).toBe("abbaab");
  expect(results).toEqual({ a: [4, 5], b: [3, 6] });
});

test("a slow reply holds up no other tablet, and counts against its own tablet's next request", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  let reply: () => void;
  const held = new Promise<void>((resolve) => (reply = resolve));
  let quickCalls = 0;
  async function quick() {
    if (++quickCalls === 2) {
      now = 500;
      reply();
    }
    return false;
  }
  const load = await sendOnSchedule([() => held, quick], 4, Infinity);
  expect(load).toMatchObject({ replyMs: [500, 500], errors: [] });
});

test.each([30, 260, 700])("the search comes close to a limit of %i without passing it", async (limit) => {
  const found = await highestRate(async (rate) => rate <= limit, { start: 100, stride: 2, steps: 8 });
  expect(found.isBounded).toBe(true);
  expect(found.rate).toBeLessThanOrEqual(limit);
  expect(found.rate).toBeGreaterThan(limit / 1.05);
});

test("a full run names the targets missed, and a short one judges none", () => {
  const of = (value: number) => figure("something", "ms", [value]);
  const findings = [
    ratio("burstVsFloor", of(160), of(100)),
    ratio("throughputVsFloor", of(60), of(100)),
    plain("pupilExtraKb", of(NaN)),
  ];
  const run = { short: false, findings, failed: [], load: 0 };
  expect(JSON.parse(asJson(run))).toMatchObject({
    burstVsFloor: 1.6,
    missed: ["burstVsFloor", "pupilExtraKb"],
  });
  expect(forPeople({ ...run, short: true })).toMatch(/^SHORT RUN/);
  expect(forPeople({ ...run, short: true })).not.toMatch(/MISSED| met$/m);
});
