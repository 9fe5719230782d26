import { expect, test } from "vitest";
import { suggestSupport } from "./support-suggestion";

/** Days of 30 answers each. */
function days(rights, rest = {}) {
  return rights.map((right, index) => ({
    day: `2026-01-1${index}`,
    band: "three-bridging",
    support: "",
    asked: 30,
    right,
    ...rest,
  }));
}

function ladder(start, right, rest = {}) {
  const rungs = [];
  for (let supports = start; ;) {
    const suggestion = suggestSupport(supports, days([right, right], { support: supports.join(), ...rest }));
    if (!suggestion) return rungs;
    rungs.push(`${suggestion.change} ${suggestion.support}`);
    supports = suggestion.supports;
  }
}

test("a struggling pupil is offered one more support, with the counts", () => {
  expect(suggestSupport(["spoken"], days([18, 17]))).toEqual({
    reason: "struggling",
    change: "add",
    support: "pips-and-numerals",
    supports: ["pips-and-numerals", "spoken"],
    asked: 60,
    right: 35,
  });
});

test("supports are added one at a time, where they could help", () => {
  const first = ["remove numerals", "add pips-and-numerals", "add ten-frames"];
  expect(ladder(["numerals"], 15)).toEqual([...first, "add steps"]);
  expect(ladder(["numerals"], 15, { band: "pair-to-ten" })).toEqual(first);
});

test("a pupil who is ready loses them one at a time, and is then stretched", () => {
  expect(ladder(["pips-and-numerals", "ten-frames", "steps", "spoken"], 30)).toEqual([
    "remove steps",
    "remove ten-frames",
    "add numerals",
    "add missing-addend",
  ]);
});

test.each([
  ["within 80–90%", days([25, 26])],
  ["just outside it, as chance allows", days([23, 23])],
  ["one bad day", days([5])],
  ["a bad spell that is over", days([5, 5, 5, 26, 26])],
])("nothing is suggested for %s", (_, rows) => {
  expect(suggestSupport([], rows)).toBeNull();
});

test("a new support is not judged on answers given without it", () => {
  expect(suggestSupport(["ten-frames"], days([15, 15]))).toBeNull();
});

test("a suggestion that has just been taken is not followed at once by another", () => {
  const rows = days([15, 15], { band: "tens-and-ones", support: "numerals" });
  const first = suggestSupport([], rows);
  expect(first).toMatchObject({ change: "add", support: "ten-frames" });
  expect(suggestSupport(first.supports, rows)).toBeNull();
});
