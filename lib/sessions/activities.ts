import type { Db } from "../db";
import { updateSession, type Change } from "./change";
import { newId } from "./ids";
import { play } from "./matches";
import type { Plan } from "./plan";
import { readSnapshot, type Activity } from "./room";

/** A lesson that nobody has touched for this long ends by itself, so that the next class cannot play as this one. */
export const IDLE_MS = 45 * 60_000;

/** Where each pupil sat in the class's latest game at tables. */
async function lastPlaces(db: Db, classId: string): Promise<Plan["places"]> {
  const last = await db.activity.findFirst({
    where: { session: { classId, kind: "lesson" }, startedAt: { not: null }, way: "tables" },
    orderBy: { startedAt: "desc" },
    include: {
      session: { select: { seats: true } },
      tables: { include: { matches: { orderBy: { number: "desc" }, take: 1 } } },
    },
  });
  const places: Plan["places"] = {};
  for (const { number, matches } of last?.tables ?? []) {
    for (const { id, status } of matches.flatMap(({ snapshot }) => readSnapshot(snapshot).players)) {
      const seat = last?.session.seats.find((candidate) => candidate.id === id);
      if (seat && status !== "left") places[seat.pupilId] = number;
    }
  }
  return places;
}

export async function createActivity(
  db: Db,
  session: { id: string; classId: string },
  number: number,
  chosen: Plan,
  startedAt: Date | null = null,
): Promise<Activity> {
  const plan = { ...chosen, places: chosen.seating === "same" ? await lastPlaces(db, session.classId) : {} };
  const id = newId();
  const { gameId } = plan.settings;
  await db.activity.create({
    data: { id, sessionId: session.id, number, gameId, way: plan.way, plan: JSON.stringify(plan), startedAt },
  });
  return { id, number, plan, startedAt, dueAt: null, tables: [] };
}

function endMatches(change: Change): void {
  for (const table of change.room.activity.tables) play(change, table, { type: "end" });
}

/** Everyone keeps their seat, and waits for the teacher to start the new game. */
export async function nextActivity(change: Change, plan: Plan): Promise<void> {
  const { db, room } = change;
  const { id, number, startedAt } = room.activity;
  endMatches(change);
  if (!startedAt) await db.activity.delete({ where: { id } });
  room.activity = await createActivity(db, room, number + 1, plan);
  await updateSession(change, { pausedAt: null, spotlight: null });
}

export async function endSession(change: Change): Promise<void> {
  if (change.room.endedAt) return;
  endMatches(change);
  await updateSession(change, { endedAt: change.now, code: null, pausedAt: null, spotlight: null });
}

/** Puts off a lesson's end, and writes that down only now and then. */
export async function keepOpen(change: Change): Promise<void> {
  const { room, now } = change;
  const until = now.getTime() + IDLE_MS;
  if (room.kind === "lesson" && !room.endedAt && until - room.openUntil.getTime() > 60_000) {
    await updateSession(change, { openUntil: new Date(until) });
  }
}
