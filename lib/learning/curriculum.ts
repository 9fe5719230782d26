import { type Question, STRANDS, sum } from "./questions";
import { type Skill, skillsOf } from "./skills";

/**
 * Codes from the Common Core State Standards (US) and England's ready-to-progress criteria.
 * Each topic's description is the message `learning.topics.<id>`.
 */
export const CURRICULUM = {
  compare: { commonCore: ["K.CC.C.6"], england: [] },
  "add-within-10": { commonCore: ["K.OA.A.2", "1.OA.C.6"], england: ["1NF-1", "2NF-1"] },
  "add-across-10": { commonCore: ["1.OA.C.5", "1.OA.C.6", "2.OA.B.2"], england: ["2AS-1", "3NF-1"] },
  // England's Year 2 programme of study has this, but no criterion does.
  "add-three": { commonCore: ["1.OA.B.3", "1.OA.A.2"], england: ["Year 2"] },
  "tens-and-ones": { commonCore: ["1.NBT.B.2", "1.NBT.B.3"], england: ["2NPV-1", "3NPV-2"] },
  "add-within-100": { commonCore: ["1.NBT.C.4", "2.NBT.B.5"], england: ["2AS-3", "2AS-4"] },
  "add-past-100": { commonCore: ["2.NBT.B.7"], england: ["3AS-2"] },
  "make-100": { commonCore: ["2.NBT.B.5"], england: ["3AS-1"] },
  multiply: { commonCore: ["3.OA.C.7"], england: [] },
} as const;

export type Topic = keyof typeof CURRICULUM;

export const TOPICS = Object.keys(CURRICULUM) as Topic[];

export const SKILL_TOPICS: Record<Skill, readonly Topic[]> = {
  "plus-zero": ["add-within-10"],
  "count-on": ["add-within-10", "add-across-10"],
  doubles: ["add-within-10", "add-across-10"],
  "near-doubles": ["add-within-10", "add-across-10"],
  "make-ten": ["add-within-10"],
  "ten-plus": ["tens-and-ones"],
  "bridge-ten": ["add-across-10"],
  "three-addends": ["add-three"],
  "two-digit": ["add-within-100"],
  "two-digit-regrouping": ["add-within-100", "add-past-100"],
};

export interface Codes {
  commonCore: string[];
  england: string[];
}

export function codesOf(topics: readonly Topic[]): Codes {
  return {
    commonCore: [...new Set(topics.flatMap((topic) => CURRICULUM[topic].commonCore))],
    england: [...new Set(topics.flatMap((topic) => CURRICULUM[topic].england))],
  };
}

function topicsOfSum(addends: readonly number[]): Topic[] {
  const skills = skillsOf(addends);
  if (sum(addends) > 100) return ["add-past-100"];
  if (skills.includes("two-digit") || skills.includes("two-digit-regrouping")) return ["add-within-100"];
  const size = sum(addends) > 10 ? "add-across-10" : "add-within-10";
  return addends.length > 2 ? [size, "add-three"] : [size];
}

export function topicsOfQuestion({ kind, operands }: Question): Topic[] {
  if (kind === "add" || kind === "missing-addend") return topicsOfSum(operands);
  if (kind === "difference") return operands.includes(100) ? ["make-100"] : [];
  if (kind === "multiply") return ["multiply"];
  if (STRANDS[kind] === "place-value") return ["tens-and-ones"];
  return STRANDS[kind] === "comparing" ? ["compare"] : [];
}

/** A topic is listed for a game only if a pupil meets it about once in five turns. */
const OFTEN_PER_TURN = 0.2;

/** A game's topics, from how often it asks each question. */
export function topicsOfGame(odds: readonly { question: Question; perTurn: number }[]): Topic[] {
  const perTurn = new Map<Topic, number>();
  for (const one of odds) {
    for (const topic of topicsOfQuestion(one.question))
      perTurn.set(topic, (perTurn.get(topic) ?? 0) + one.perTurn);
  }
  return TOPICS.filter((topic) => (perTurn.get(topic) ?? 0) >= OFTEN_PER_TURN);
}
