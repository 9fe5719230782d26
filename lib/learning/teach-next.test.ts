import { expect, test } from "vitest";
import { teachNext } from "./teach-next";

function pupil(pupilId, rights) {
  return Object.entries(rights).map(([skills, right]) => ({ pupilId, skills, right, asked: 40 }));
}

const FINE = {
  "count-on": 38,
  doubles: 38,
  "bridge-ten": 37,
  "three-addends": 37,
  "bridge-ten,three-addends": 36,
};
const CANNOT_BRIDGE = { ...FINE, "bridge-ten": 18, "bridge-ten,three-addends": 16 };

function wrong(pupilId, operands, typed, times) {
  return { pupilId, operands, typed, times, part: null, firstDay: "2026-01-05", lastDay: "2026-01-08" };
}

test("pupils with one need make a group, with its evidence, slip and example", () => {
  const rows = [...pupil("ben", CANNOT_BRIDGE), ...pupil("mia", FINE), ...pupil("sam", CANNOT_BRIDGE)];
  const misses = [
    wrong("ben", "8,5", 14, 5),
    wrong("sam", "8,5", 14, 4),
    wrong("sam", "9,4", 14, 6),
    wrong("sam", "2,2", 3, 30),
    wrong("mia", "7,4", 10, 30),
  ];
  expect(teachNext(rows, misses)).toEqual([
    {
      skill: "bridge-ten",
      pupilIds: ["ben", "sam"],
      withSkill: { asked: 160, right: 68 },
      otherSums: { asked: 240, right: 226 },
      slip: expect.objectContaining({ slip: "one-over", cases: 15, wrong: 15 }),
      example: { kind: "add", operands: [8, 5] },
    },
  ]);
});

test("a skill is not blamed for sums that another weak skill explains", () => {
  expect(teachNext(pupil("ben", CANNOT_BRIDGE)).map(({ skill }) => skill)).toEqual(["bridge-ten"]);
});

test("a pupil can have two needs, and the larger group comes first", () => {
  const rows = [...pupil("ben", { ...CANNOT_BRIDGE, doubles: 15 }), ...pupil("sam", CANNOT_BRIDGE)];
  expect(teachNext(rows).map(({ skill, pupilIds }) => [skill, pupilIds])).toEqual([
    ["bridge-ten", ["ben", "sam"]],
    ["doubles", ["ben"]],
  ]);
});

test("a pupil who finds everything hard starts from the earliest skill", () => {
  const rows = pupil("ben", { "count-on": 22, doubles: 20, "bridge-ten": 19 });
  expect(teachNext(rows).map(({ skill }) => skill)).toEqual(["count-on"]);
});

test("a pupil who has met only three-addend sums is not said to lack the steps in them", () => {
  const rows = pupil("ben", { "count-on,three-addends": 22, "bridge-ten,three-addends": 20 });
  expect(teachNext(rows).map(({ skill }) => skill)).toEqual(["three-addends"]);
});

test("nobody is grouped on good work, or on too few answers", () => {
  expect(
    teachNext([...pupil("mia", FINE), { pupilId: "ben", skills: "doubles", asked: 9, right: 0 }]),
  ).toEqual([]);
  expect(teachNext([])).toEqual([]);
});
