import type { ClassPupil } from "../classes";
import { query, transaction, type Db } from "../db";
import { createActivity, endSession, IDLE_MS } from "./activities";
import { newCode, newId, newToken } from "./ids";
import { choicesOf, type Plan } from "./plan";
import { readPlan, type Room } from "./room";
import { changeRoom, getRoom } from "./rooms";

async function unusedCode(db: Db): Promise<string> {
  for (;;) {
    const code = newCode();
    if ((await db.classSession.count({ where: { code } })) === 0) return code;
  }
}

async function findOpenLesson(db: Db, classId: string): Promise<string | null> {
  const where = { classId, kind: "lesson", endedAt: null };
  return (await db.classSession.findFirst({ where, select: { id: true } }))?.id ?? null;
}

export function openLessonOf(classId: string): Promise<string | null> {
  return query((db) => findOpenLesson(db, classId));
}

/** Opens a lesson for joining, and gives its id. A class is in one lesson at a time, so an earlier one ends. */
export async function openLesson(classId: string, plan: Plan, now = new Date()): Promise<string> {
  for (let earlier; (earlier = await openLessonOf(classId));) await changeRoom(earlier, endSession);
  const opened = await transaction(async (db) => {
    // A colleague, or a second tap, has opened one meanwhile.
    if (await findOpenLesson(db, classId)) return null;
    const session = { id: newId(), classId, kind: "lesson", joinToken: newToken(), createdAt: now };
    const openUntil = new Date(now.getTime() + IDLE_MS);
    await db.classSession.create({ data: { ...session, code: await unusedCode(db), openUntil } });
    await createActivity(db, session, 1, plan);
    return session.id;
  });
  return opened ?? openLesson(classId, plan, now);
}

/** Opens practice until a moment, with a link for each pupil. */
export async function openPractice(
  classId: string,
  plan: Plan,
  { kind, openUntil }: { kind: "practice" | "home"; openUntil: Date },
  now = new Date(),
): Promise<string> {
  const id = await transaction(async (db) => {
    const session = { id: newId(), classId, kind, joinToken: newToken(), createdAt: now, openUntil };
    await db.classSession.create({ data: session });
    await createActivity(db, session, 1, { ...plan, way: "practice", minutes: null, seating: "random" }, now);
    return session.id;
  });
  await givePracticeLinks(id);
  return id;
}

function withoutLinks({ pupils, seats, kind, endedAt }: Room): ClassPupil[] {
  if (kind === "lesson" || endedAt) return [];
  return pupils.filter(({ id, archived }) => !archived && !seats.some(({ pupilId }) => pupilId === id));
}

/** Gives a seat and a link to each pupil who has none, such as one who joined the class after practice opened. */
export async function givePracticeLinks(sessionId: string): Promise<Room | null> {
  const known = await getRoom(sessionId);
  if (!known || withoutLinks(known).length === 0) return known;
  const changed = await changeRoom(sessionId, async ({ db, room, now }) => {
    const seats = withoutLinks(room).map(({ id: pupilId }) => ({
      id: newId(),
      pupilId,
      status: "present" as const,
      linkToken: newToken(),
    }));
    await db.seat.createMany({ data: seats.map((seat) => ({ ...seat, sessionId, joinedAt: now })) });
    room.seats.push(...seats.map((seat) => ({ ...seat, grants: [] })));
  });
  return changed?.room ?? null;
}

/** What the class last played in a lesson, for "same as last time". */
export async function lastPlan(classId: string): Promise<Plan | null> {
  const last = await query((db) =>
    db.activity.findFirst({
      where: { session: { classId, kind: "lesson" }, startedAt: { not: null } },
      orderBy: { startedAt: "desc" },
    }),
  );
  return last && choicesOf(readPlan(last.plan));
}
