/** Every piece of arithmetic that a game can ask. An answer is always one whole number. */
export const QUESTION_KINDS = [
  /** a + b + c = ? */
  "add",
  /** a + ? + c = total. `blank` says which addend is hidden. */
  "missing-addend",
  /** 641 = 600 + ? + 1. The operands are the parts, and `blank` says which is hidden. */
  "place-value",
  /** a × b = ? */
  "multiply",
  /** How far apart are a and b? Asked as smaller + ? = larger. */
  "difference",
  /** Tap the highest (or lowest) operand. The answer is its value. */
  "highest",
  "lowest",
  /** Arrange the operands as digits. The answer is the number that they make. */
  "largest-number",
  "smallest-number",
  /** Name the hand that five dice make. The answer is an index into `POKER_HANDS`. */
  "poker-hand",
] as const;

export type QuestionKind = (typeof QUESTION_KINDS)[number];

export interface Question {
  kind: QuestionKind;
  operands: number[];
  blank?: number;
}

/** Each strand has its own figure in reports. Only "addition" counts toward addition accuracy. */
export const STRANDS = {
  add: "addition",
  "missing-addend": "missing-number",
  difference: "comparing",
  "place-value": "place-value",
  "largest-number": "place-value",
  "smallest-number": "place-value",
  multiply: "multiplication",
  highest: "comparing",
  lowest: "comparing",
  "poker-hand": "patterns",
} as const satisfies Record<QuestionKind, string>;

export type Strand = (typeof STRANDS)[QuestionKind];

/** From worst to best. */
export const POKER_HANDS = [
  "nothing",
  "pair",
  "two-pairs",
  "three-of-a-kind",
  "straight",
  "full-house",
  "four-of-a-kind",
  "five-of-a-kind",
] as const;

export type PokerHand = (typeof POKER_HANDS)[number];

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}

/** [6, 4, 1] makes 641. */
export function numberFrom(digits: readonly number[]): number {
  return digits.reduce((number, digit) => number * 10 + digit, 0);
}

export function addition(addends: readonly number[]): Question {
  return { kind: "add", operands: [...addends] };
}

/** Equal faces together: the larger group first, then the higher face. */
export function pokerGroups(faces: readonly number[]): { face: number; size: number }[] {
  return [...new Set(faces)]
    .map((face) => ({ face, size: faces.filter((other) => other === face).length }))
    .sort((a, b) => b.size - a.size || b.face - a.face);
}

export function pokerHand(faces: readonly number[]): PokerHand {
  const [first, second] = pokerGroups(faces).map((group) => group.size);
  if (first === 5) return "five-of-a-kind";
  if (first === 4) return "four-of-a-kind";
  if (first === 3) return second === 2 ? "full-house" : "three-of-a-kind";
  if (first === 2) return second === 2 ? "two-pairs" : "pair";
  return Math.max(...faces) - Math.min(...faces) === 4 ? "straight" : "nothing";
}

/** The right answer. */
export function solve({ kind, operands, blank }: Question): number {
  switch (kind) {
    case "add":
      return sum(operands);
    case "missing-addend":
    case "place-value":
      return sum(operands.filter((_, index) => index === blank));
    case "multiply":
      return operands.reduce((product, n) => product * n, 1);
    case "difference":
      return Math.max(...operands) - Math.min(...operands);
    case "highest":
      return Math.max(...operands);
    case "lowest":
      return Math.min(...operands);
    case "largest-number":
      return numberFrom([...operands].sort((a, b) => b - a));
    case "smallest-number":
      return numberFrom([...operands].sort((a, b) => a - b));
    case "poker-hand":
      return POKER_HANDS.indexOf(pokerHand(operands));
  }
}

/** Whether the answer is typed on the keypad, as opposed to tapped on the dice or a list. */
export function isTyped({ kind }: Pick<Question, "kind">): boolean {
  return ["add", "missing-addend", "place-value", "multiply", "difference"].includes(kind);
}

/** One step of a sum that is asked a step at a time. Step 1 of 5 + 6 + 3 is 11 + 3. */
export function partOf({ operands }: Question, part: number): Question {
  return addition([sum(operands.slice(0, part + 1)), ...operands.slice(part + 1, part + 2)]);
}
