import { sum } from "../questions";
import { plus, termsOf } from "./equations";
import type { Explanation } from "./types";

/** 641 = 600 + ? + 1, as blocks with the missing part's label left off. */
export function explainPlaceValue(parts: readonly number[], blank: number): Explanation {
  const numbers = [{ value: sum(parts) }];
  const labels = parts.map((part, index) => (index === blank ? null : part));
  const scene = { strategy: "worth", picture: { type: "blocks", numbers, labels } } as const;
  return {
    hint: { ...scene, equations: [] },
    steps: [
      scene,
      {
        strategy: "is-missing",
        says: { a: parts[blank] ?? 0 },
        picture: { type: "blocks", numbers, labels: [...parts] },
        equation: plus(...termsOf(parts)),
      },
    ],
  };
}

/** Whether the parts are hundreds, tens and ones in order, which is what blocks can show. */
export function fitsBlocks(parts: readonly number[]): boolean {
  return (
    parts.length <= 3 &&
    parts.every((part, index) => {
      const digit = part / 10 ** (parts.length - 1 - index);
      return Number.isInteger(digit) && digit < 10;
    })
  );
}
