import type { Tally } from "./evidence";

/** With fewer answers than this, a report gives the counts and no percentage. */
export const ENOUGH_ANSWERS = 10;

/** The normal quantile for a 95% interval. */
const Z_95 = 1.96;

export interface Interval {
  low: number;
  high: number;
}

/** Shares run from 0 to 1. A pupil who was away has "none", never 0%. */
export type Accuracy =
  | ({ status: "none" } & Tally)
  | ({ status: "too-few" } & Tally)
  | ({ status: "known"; share: number } & Tally & Interval);

export function addUp(tallies: readonly Tally[]): Tally {
  const total = { asked: 0, right: 0 };
  for (const { asked, right } of tallies) {
    total.asked += asked;
    total.right += right;
  }
  return total;
}

/** Wilson's score interval, which stays sensible for few answers and near 100%. */
export function wilson({ asked, right }: Tally, z: number = Z_95): Interval {
  if (asked === 0) return { low: 0, high: 1 };
  const centre = (right + z ** 2 / 2) / (asked + z ** 2);
  const reach = (z * Math.sqrt((right * (asked - right)) / asked + z ** 2 / 4)) / (asked + z ** 2);
  return { low: right === 0 ? 0 : centre - reach, high: right === asked ? 1 : centre + reach };
}

/** The one definition of accuracy: questions right at the first try, out of questions answered. */
export function accuracyOf({ asked, right }: Tally): Accuracy {
  if (asked === 0) return { status: "none", asked, right };
  if (asked < ENOUGH_ANSWERS) return { status: "too-few", asked, right };
  return { status: "known", asked, right, share: right / asked, ...wilson({ asked, right }) };
}

/** A whole percentage that is 100 only when all were right, and 0 only when none was. */
export function percent(share: number): number {
  if (share <= 0 || share >= 1) return Math.round(share * 100);
  return Math.min(99, Math.max(1, Math.round(share * 100)));
}
