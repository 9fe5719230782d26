import type { Db } from "../db";
import { newPlayer, type Match } from "../games/match/state";
import { beginChange, finishChange } from "./change";
import type { Plan } from "./plan";
import { loadRoom, readPlan, readSnapshot } from "./room";
import { standUp } from "./tables";

/** A table would wait for ever for a pupil who vanished from it. */
async function leaveTables(db: Db, pupilId: string): Promise<void> {
  const seats = await db.seat.findMany({ where: { pupilId, session: { endedAt: null } } });
  for (const seat of seats) {
    const room = await loadRoom(db, seat.sessionId);
    if (!room) continue;
    const change = beginChange(db, room, new Date());
    await standUp(change, seat.id, "leave");
    await finishChange(change);
  }
}

/** Keeps a seat's dice and scores, without which its table-mates' scoresheet would not add up. */
function withoutAnswers(match: Match, seatId: string): Match {
  const players = match.players.map((player) => {
    if (player.id !== seatId) return player;
    const { status, seated, standing } = player;
    return { ...newPlayer({ id: seatId, kind: player.kind, supports: [] }), status, seated, standing };
  });
  return { ...match, players, room: { ...match.room, typed: [] } };
}

/** A log with one player's moves cut out could not be replayed, so all of it goes and the snapshot stands alone. */
async function clearMatches(db: Db, pupilId: string): Promise<void> {
  const own = await db.seat.findMany({ where: { pupilId } });
  // Answers given under the wrong name were logged under another pupil's seat.
  const borrowed = await db.answer.groupBy({
    by: ["seatId", "sessionId"],
    where: { pupilId, session: { endedAt: { not: null } } },
  });
  const sessionBySeat = new Map([
    ...own.map(({ id, sessionId }) => [id, sessionId] as const),
    ...borrowed.map(({ seatId, sessionId }) => [seatId, sessionId] as const),
  ]);
  for (const [seatId, sessionId] of sessionBySeat) {
    const matches = await db.match.findMany({
      where: { table: { activity: { sessionId } }, snapshot: { contains: seatId } },
    });
    for (const { id, snapshot } of matches) {
      const cleared = JSON.stringify(withoutAnswers(readSnapshot(snapshot), seatId));
      await db.match.updateMany({ where: { id }, data: { snapshot: cleared } });
      await db.move.deleteMany({ where: { matchId: id } });
    }
  }
}

function withoutPupil(plan: Plan, pupilId: string): Plan {
  const isOther = (id: string): boolean => id !== pupilId;
  return {
    ...plan,
    groups: plan.groups.map((group) => group.filter(isOther)),
    places: Object.fromEntries(Object.entries(plan.places).filter(([id]) => isOther(id))),
    tenFramesFor: plan.tenFramesFor.filter(isOther),
  };
}

/**
 * Takes out of class sessions all that deleting a pupil's row would leave behind. The caller has raised their
 * revisions, and publishes `session` after the commit.
 */
export async function forgetPupil(db: Db, pupilId: string): Promise<void> {
  await leaveTables(db, pupilId);
  await clearMatches(db, pupilId);
  for (const { id, plan } of await db.activity.findMany({ where: { plan: { contains: pupilId } } })) {
    const cleared = JSON.stringify(withoutPupil(readPlan(plan), pupilId));
    await db.activity.updateMany({ where: { id }, data: { plan: cleared } });
  }
}
