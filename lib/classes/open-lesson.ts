import type { Prisma } from "../db";

/** A filter for lessons that have neither been ended nor run out. */
export function openLesson(): Prisma.ClassSessionWhereInput {
  return { kind: "lesson", endedAt: null, openUntil: { gt: new Date() } };
}
