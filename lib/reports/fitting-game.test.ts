import { expect, test } from "vitest";
import { SKILLS } from "../learning";
import { fittingGame } from "./fitting-game";

test("crossing ten is practised with two 0–9 dice, whose 100 throws cross it 36 times", () => {
  expect(fittingGame("bridge-ten")).toEqual({
    gameId: "beat-that-sum",
    dice: "0-9",
    share: expect.closeTo(0.36),
  });
});

test.each([
  ["plus-zero", "beat-that-sum", "0-9"],
  ["doubles", "beat-that-sum", "1-6"],
  ["make-ten", "boston", "1-6"],
  ["three-addends", "boston-lowest", "1-6"],
  ["two-digit-regrouping", "beat-that-add", "1-6"],
])("%s is practised with %s and %s dice", (skill, gameId, dice) => {
  expect(fittingGame(skill)).toMatchObject({ gameId, dice });
});

test.each(SKILLS)("some game asks %s in one sum out of six", (skill) => {
  expect(fittingGame(skill).share).toBeGreaterThan(0.166);
});
