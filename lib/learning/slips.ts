import { sum } from "./questions";

/** One sum, with the figures that several rules need. */
interface Sum {
  addends: readonly number[];
  total: number;
  digits: number[];
  /** The sums of the ones column and of everything to its left. */
  ones: number;
  tens: number;
  /** Whether any addend has more than one digit. */
  hasColumns: boolean;
}

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function digitsOf(n: number): number[] {
  return Array.from(String(n), Number);
}

function join(...parts: readonly number[]): number {
  return Number(parts.join(""));
}

/** Each rule gives the answers that its slip would produce. Rare, specific rules come before common ones. */
const RULES = {
  "digits-reversed": ({ total, digits }) =>
    total < 10 || total % 10 === 0
      ? []
      : [join(...[...digits].reverse()), join(...digits.slice(0, -2), ...digits.slice(-2).reverse())],
  "written-as-spoken": ({ total, digits }) => {
    const places = digits.map((digit, index) => digit * 10 ** (digits.length - index - 1));
    const inFull = join(...places.filter((place) => place > 0));
    return total > 100 && total % 100 > 0 ? [inFull, join(total - (total % 100), total % 100)] : [inFull];
  },
  "columns-side-by-side": ({ hasColumns, tens, ones }) => (hasColumns && ones > 9 ? [join(tens, ones)] : []),
  "addends-joined": ({ addends }) => [join(...addends)],
  "dropped-carry": ({ hasColumns, tens, ones }) => (hasColumns && ones > 9 ? [tens * 10 + (ones % 10)] : []),
  "recounts-start": ({ addends, total }) => {
    // Adding zero takes no counting, so it loses nothing.
    const additions = addends.filter((addend) => addend > 0).length - 1;
    return additions > 0 ? [total - additions] : [];
  },
  "one-under": ({ total }) => [total - 1],
  "one-over": ({ total }) => [total + 1],
  "key-missed": ({ total, digits }) =>
    total < 10 ? [] : digits.map((_, missed) => join(...digits.filter((_, index) => index !== missed))),
  "extra-key": ({ digits }) =>
    [...digits.keys(), digits.length].flatMap((at) =>
      DIGITS.map((key) => join(...digits.slice(0, at), key, ...digits.slice(at))),
    ),
  "teen-for-ty": ({ total }) => {
    if (total >= 13 && total <= 19) return [(total - 10) * 10];
    return total >= 30 && total <= 90 && total % 10 === 0 ? [10 + total / 10] : [];
  },
  "off-by-ten": ({ total }) => [total - 10, total + 10],
  "names-an-addend": ({ addends }) => [...addends],
  // With two addends, what is left is one addend, and nothing has been combined.
  "addend-left-out": ({ addends, total }) => (addends.length > 2 ? addends.map((n) => total - n) : []),
  "addend-twice": ({ addends, total }) => addends.map((addend) => total + addend),
  "ones-added-to-tens": ({ addends, total, hasColumns }) =>
    hasColumns ? addends.filter((addend) => addend < 10).map((addend) => total + addend * 9) : [],
  "digits-summed": ({ addends, hasColumns }) => (hasColumns ? [sum(addends.flatMap(digitsOf))] : []),
  "wrong-operation": ({ addends, total }) => [
    ...addends.map((subtracted) => total - 2 * subtracted),
    addends.reduce((product, addend) => product * addend, 1),
  ],
  "next-counting-word": ({ addends }) => [sum(addends.slice(-1)) + 1, Math.max(...addends) + 1],
  "off-by-two": ({ total }) => [total - 2, total + 2],
} satisfies Record<string, (sum: Sum) => number[]>;

export type Slip = keyof typeof RULES;

export const SLIPS = Object.keys(RULES) as Slip[];

function isWhole(n: number): boolean {
  return Number.isSafeInteger(n) && n >= 0;
}

/** The wrong answers that one slip would give to a sum. Empty where the slip cannot happen. */
export function answersFrom(slip: Slip, addends: readonly number[]): number[] {
  const total = sum(addends);
  if (addends.length < 2 || !addends.every(isWhole) || !isWhole(total)) return [];
  const ones = sum(addends.map((addend) => addend % 10));
  const answers: number[] = RULES[slip]({
    addends,
    total,
    digits: digitsOf(total),
    ones,
    tens: (total - ones) / 10,
    hasColumns: addends.some((addend) => addend > 9),
  });
  return [...new Set(answers)].filter((answer) => isWhole(answer) && answer !== total);
}

/**
 * Every slip that fits a wrong answer, likeliest first. Empty when the answer is right or nothing fits.
 * One fit proves little: `usualSlips` decides when a pupil has a pattern.
 */
export function diagnose(addends: readonly number[], answer: number): Slip[] {
  return SLIPS.filter((slip) => answersFrom(slip, addends).includes(answer));
}
