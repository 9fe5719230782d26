import { expect, test } from "vitest";
import { skillReports, standingOf } from "./standing";

const fluent = { asked: 20, right: 19, timed: 19, prompt: 17, support: "numerals" };

test.each([
  ["prompt and right with bare numerals", {}, "secure"],
  ["the same with spoken prompts", { support: "numerals,spoken" }, "secure"],
  ["as fast, but with pips to count", { support: "" }, "accurate"],
  ["as fast, but with ten frames", { support: "numerals,ten-frames" }, "accurate"],
  ["right but slow", { prompt: 8 }, "accurate"],
  ["right but seldom timed", { timed: 4, prompt: 4 }, "accurate"],
  ["70% of 20, which could be bad luck", { right: 14 }, "nearly"],
  ["70% of 200", { asked: 200, right: 140 }, "needs-work"],
  ["none of nine", { asked: 9, right: 0 }, "too-few"],
])("%s", (_, change, standing) => {
  expect(standingOf([{ ...fluent, ...change }])).toBe(standing);
});

test("right answers with pips do not make up for misses with numerals", () => {
  const withPips = { asked: 200, right: 200, timed: 200, prompt: 200, support: "" };
  expect(standingOf([withPips, { ...fluent, right: 14, timed: 14, prompt: 14 }])).toBe("accurate");
});

test("a sum counts toward each skill that it calls on, and no other", () => {
  const reports = skillReports([
    { ...fluent, skills: "doubles,bridge-ten" },
    { ...fluent, skills: "doubles" },
  ]);
  const met = reports.filter(({ accuracy }) => accuracy.status !== "none");
  expect(met.map(({ skill, accuracy }) => [skill, accuracy.asked])).toEqual([
    ["doubles", 40],
    ["bridge-ten", 20],
  ]);
});
