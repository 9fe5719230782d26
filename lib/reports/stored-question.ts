import { parseOperands } from "../learning";
import type { Question, QuestionKind } from "../learning/questions";

/** The columns of an answer row that say what was asked. */
export interface StoredQuestion {
  kind: string;
  operands: string;
  blank: number | null;
}

export function questionOf({ kind, operands, blank }: StoredQuestion): Question {
  return { kind: kind as QuestionKind, operands: parseOperands(operands), ...(blank !== null && { blank }) };
}

/** The same for 5 + 6 + 3 as for 6 + 3 + 5. */
export function sumKey(operands: string): string {
  return parseOperands(operands)
    .sort((a, b) => b - a)
    .join(",");
}
