import { expect, test } from "vitest";
import { chanceOfRight, sumsToPractise } from "./estimate";

const NONE = { asked: 0, right: 0 };
const UNKNOWN = {
  everyone: { asked: 5000, right: 3750 },
  everyoneOnSum: NONE,
  pupil: NONE,
  pupilOnSum: NONE,
};

test("a new pupil on a new sum is expected to do as the class does", () => {
  expect(chanceOfRight(UNKNOWN)).toBeCloseTo(0.75, 3);
});

test.each(["everyoneOnSum", "pupil", "pupilOnSum"])(
  "one miss in %s counts a little, and many a lot",
  (record) => {
    const after = (asked) => chanceOfRight({ ...UNKNOWN, [record]: { asked, right: 0 } });
    expect(after(1)).toBeLessThan(0.74);
    expect(after(1)).toBeGreaterThan(0.65);
    expect(after(200)).toBeLessThan(0.1);
  },
);

test("sums with the same counts are ordered by how hard the class finds them", () => {
  const own = [
    { operands: "2,1", asked: 2, right: 1 },
    { operands: "8,7", asked: 2, right: 1 },
    { operands: "9,6", asked: 2, right: 2 },
  ];
  const everyone = [
    { operands: "2,1", asked: 100, right: 90 },
    { operands: "8,7", asked: 100, right: 50 },
    { operands: "9,6", asked: 100, right: 40 },
  ];
  expect(sumsToPractise(own, everyone)).toEqual([
    { addends: [8, 7], asked: 2, right: 1 },
    { addends: [2, 1], asked: 2, right: 1 },
  ]);
});
