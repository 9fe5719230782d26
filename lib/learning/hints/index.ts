import { solve, sum, type Question } from "../questions";
import { explainAddition } from "./addition";
import type { Preference } from "./addition-moves";
import { explainArranging, explainComparing } from "./comparing";
import { repeat, termsOf } from "./equations";
import { explainGap } from "./gap";
import { explainMultiplication } from "./multiplication";
import { nudgeFor, plainNudge } from "./nudges";
import { explainPlaceValue } from "./place-value";
import { explainPokerHand } from "./poker";
import type { Explanation, Hint, Nudge, Worked } from "./types";

export type { Equation, Hint, Picture, Scene, Worked } from "./types";

const PREFERENCES: Partial<Record<Nudge, Preference>> = {
  "first-jump": "count-on",
  "new-ten": "blocks",
  places: "blocks",
  "digit-order": "frames",
  "digit-count": "frames",
  "teen-or-ty": "frames",
};

/** Slips in writing the total down, for which the hint adds a box for each digit. */
const WRITING_NUDGES: Nudge[] = ["digit-order", "digit-count", "keypad", "teen-or-ty"];

function explain({ kind, operands, blank = 0 }: Question, preference?: Preference): Explanation {
  const missingPart = (): Explanation =>
    explainGap(
      termsOf(operands).filter((term) => term.die !== blank),
      sum(operands),
      blank,
    );
  switch (kind) {
    case "add":
      return explainAddition(operands, preference);
    case "missing-addend":
      return missingPart();
    case "place-value":
      return explainPlaceValue(operands, blank) ?? missingPart();
    case "difference":
      return explainGap([{ value: Math.min(...operands), die: 0 }], Math.max(...operands), 1);
    case "multiply":
      return explainMultiplication(operands[0] ?? 1, operands[1] ?? 1);
    case "highest":
    case "lowest":
      return explainComparing(kind, operands);
    case "largest-number":
      return explainArranging("highest", operands);
    case "smallest-number":
      return explainArranging("lowest", operands);
    case "poker-hand":
      return explainPokerHand(operands);
  }
}

/** The help for a second try at `question`, after the wrong answer `typed`. */
export function hintFor(question: Question, typed: number): Hint {
  const nudge = nudgeFor(question, typed);
  const { hint } = explain(question, PREFERENCES[nudge]);
  // Advice about jumps makes sense only beside a number line.
  if (nudge === "first-jump" && hint.strategy !== "count-on") {
    return { ...hint, nudge: plainNudge(question, typed) };
  }
  if (!WRITING_NUDGES.includes(nudge)) return { ...hint, nudge };
  return { ...hint, nudge, boxes: repeat(null, String(solve(question)).length) };
}

/** The question worked through to its answer, for after the second try. */
export function workedAnswer(question: Question): Worked {
  return { steps: explain(question).steps, answer: solve(question) };
}
