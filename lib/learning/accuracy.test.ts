import fc from "fast-check";
import { expect, test } from "vitest";
import { accuracyOf, percent, wilson } from "./accuracy";

test("8 of 10 means anything from 49% to 94%", () => {
  const { low, high } = wilson({ asked: 10, right: 8 });
  expect([percent(low), percent(high)]).toEqual([49, 94]);
});

test("a pupil who was away has no accuracy, not 0%", () => {
  expect(accuracyOf({ asked: 0, right: 0 })).toEqual({ status: "none", asked: 0, right: 0 });
});

test("nine answers are too few to say, and ten are enough", () => {
  expect(accuracyOf({ asked: 9, right: 9 })).toEqual({ status: "too-few", asked: 9, right: 9 });
  expect(accuracyOf({ asked: 10, right: 8 })).toMatchObject({ status: "known", share: 0.8 });
});

test("an interval holds its share, and stays between 0 and 1", () => {
  fc.assert(
    fc.property(fc.nat(5000), fc.nat(5000), (right, wrong) => {
      fc.pre(right + wrong > 0);
      const { low, high } = wilson({ asked: right + wrong, right });
      const ordered = [0, low, right / (right + wrong), high, 1];
      expect(ordered).toEqual([...ordered].sort((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test("rounding never hides the only miss, or the only right answer", () => {
  expect([0, 1 / 500, 0.555, 499 / 500, 1].map(percent)).toEqual([0, 1, 56, 99, 100]);
});
