import { expect, test } from "vitest";
import { codesOf, SKILL_TOPICS, topicsOfQuestion } from "./curriculum";

test("a skill's codes are listed once each", () => {
  expect(codesOf(SKILL_TOPICS.doubles)).toEqual({
    commonCore: ["K.OA.A.2", "1.OA.C.6", "1.OA.C.5", "2.OA.B.2"],
    england: ["1NF-1", "2NF-1", "2AS-1", "3NF-1"],
  });
});

test.each([
  ["add", [6, 4], ["add-within-10"]],
  ["add", [5, 6, 3], ["add-across-10", "add-three"]],
  ["add", [38, 62], ["add-within-100"]],
  ["add", [63, 52], ["add-past-100"]],
  ["difference", [87, 100], ["make-100"]],
  ["place-value", [50, 3], ["tens-and-ones"]],
  ["highest", [5, 2], ["compare"]],
  ["poker-hand", [1, 1, 2, 2, 3], []],
])("%s %j belongs to %j", (kind, operands, topics) => {
  expect(topicsOfQuestion({ kind, operands })).toEqual(topics);
});
