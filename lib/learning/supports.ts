/** What a teacher can set for one pupil. Only that pupil's tablet shows it; dice and scores stay the same. */
export const SUPPORTS = [
  /** Dice show their numeral as well as their pips. */
  "pips-and-numerals",
  /** Dice show numerals alone, so that there is nothing to count. */
  "numerals",
  "ten-frames",
  /** 5 + 6, then 11 + 3. */
  "steps",
  "spoken",
  /** Running totals are done for the pupil. */
  "running-totals",
  /** A stretch: extra sums hide an addend. */
  "missing-addend",
] as const;

export type Support = (typeof SUPPORTS)[number];

/** Reads the stored, comma-separated form. The result is always in the order of `SUPPORTS`. */
export function parseSupports(stored: string): Support[] {
  const ids = stored.split(",");
  return SUPPORTS.filter((support) => ids.includes(support));
}

export function storeSupports(supports: readonly Support[]): string {
  return SUPPORTS.filter((support) => supports.includes(support)).join(",");
}
