import { expect, test } from "vitest";
import { factAt, factGrid, pairsOf } from "./fact-grid";

function row(operands, right, asked, rest = {}) {
  return { operands, right, asked, part: null, support: "", timed: right, prompt: right, ...rest };
}

test("3 + 5 and 5 + 3 are one fact", () => {
  const grid = factGrid([row("3,5", 6, 6), row("5,3", 4, 4)]);
  expect(factAt(grid, 5, 3)).toMatchObject({ alone: { asked: 10, right: 10 }, standing: "accurate" });
  expect(grid.facts).toHaveLength(1);
});

test("a three-addend sum counts a half toward each of its steps", () => {
  const standings = (asked) => factGrid([row("2,3,4", 0, asked)]).facts.map((f) => [f.pair, f.standing]);
  expect(standings(19)).toEqual([
    [[2, 3], "too-few"],
    [[4, 5], "too-few"],
  ]);
  expect(standings(20).map(([, standing]) => standing)).toEqual(["needs-work", "needs-work"]);
});

test("asked in steps, a miss counts against that step alone", () => {
  const grid = factGrid([row("2,3,4", 0, 1, { part: 1 }), row("1,1,6", 0, 1, { part: 0 })]);
  expect(grid.facts.map(({ pair, alone }) => [pair, alone.right, alone.asked])).toEqual([
    [[1, 1], 0, 1],
    [[2, 3], 1, 1],
    [[4, 5], 0, 1],
  ]);
});

test("longer sums never make a fact secure, since no one step was timed", () => {
  expect(factAt(factGrid([row("2,3,4", 99, 99, { support: "numerals" })]), 2, 3).standing).toBe("accurate");
  expect(factAt(factGrid([row("2,3", 99, 99, { support: "numerals" })]), 2, 3).standing).toBe("secure");
});

test("steps past the grid, and sums of four, count toward no fact", () => {
  expect(pairsOf("5,6,3")).toEqual([[5, 6]]);
  expect(pairsOf("1,2,3,4")).toEqual([]);
  expect(pairsOf("38,4")).toEqual([]);
});

test("the grid is as wide as the sums asked", () => {
  expect(factGrid([]).addends).toEqual([1, 2, 3, 4, 5, 6]);
  expect(factGrid([row("0,8", 1, 1)]).addends).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
});
