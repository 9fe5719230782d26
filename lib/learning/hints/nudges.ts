import { isTyped, solve, sum, type Question } from "../questions";
import { diagnose, type Slip } from "../slips";
import type { Nudge } from "./types";

const SLIP_NUDGES: Record<Slip, Nudge> = {
  "digits-reversed": "digit-order",
  "written-as-spoken": "digit-count",
  "columns-side-by-side": "new-ten",
  "dropped-carry": "new-ten",
  "addends-joined": "add-them",
  "wrong-operation": "add-them",
  "recounts-start": "first-jump",
  "next-counting-word": "first-jump",
  "one-under": "nearly",
  "one-over": "nearly",
  "off-by-two": "nearly",
  "key-missed": "keypad",
  "extra-key": "keypad",
  "teen-for-ty": "teen-or-ty",
  "off-by-ten": "places",
  "ones-added-to-tens": "places",
  "digits-summed": "places",
  "names-an-addend": "each-once",
  "addend-left-out": "each-once",
  "addend-twice": "each-once",
};

function slipNudge(question: Question, typed: number): Nudge | undefined {
  const { kind, operands } = question;
  switch (kind) {
    case "add": {
      const [slip] = diagnose(operands, typed);
      return slip && SLIP_NUDGES[slip];
    }
    case "multiply":
      return typed === sum(operands) ? "times" : undefined;
    case "missing-addend":
      return typed === sum(operands) ? "missing-part" : undefined;
    case "difference":
      return typed === sum(operands) || typed === Math.max(...operands) ? "missing-part" : undefined;
    case "place-value":
      return typed > 0 && [typed * 10, typed * 100].includes(solve(question)) ? "digit-worth" : undefined;
    case "highest":
    case "lowest":
      return typed === solve({ operands, kind: kind === "highest" ? "lowest" : "highest" })
        ? "other-way"
        : undefined;
    case "largest-number":
    case "smallest-number":
      return typed ===
        solve({ operands, kind: kind === "largest-number" ? "smallest-number" : "largest-number" })
        ? "other-way"
        : undefined;
    case "poker-hand":
      return undefined;
  }
}

/** What to say when no slip is worth naming. */
export function plainNudge(question: Question, typed: number): Nudge {
  return isTyped(question) && Math.abs(typed - solve(question)) <= 2 ? "nearly" : "again";
}

/** What to say about this wrong answer, going by the likeliest slip. */
export function nudgeFor(question: Question, typed: number): Nudge {
  return slipNudge(question, typed) ?? plainNudge(question, typed);
}
