import { type Db, query, transaction } from "../db";
import { publish } from "../live/bus";

/** Leaves a class session out of reports, or puts it back. False if the class has no such class session. */
export async function setExcluded(classId: string, sessionId: string, excluded: boolean): Promise<boolean> {
  const { count } = await query((db) =>
    db.classSession.updateMany({ where: { id: sessionId, classId }, data: { excluded } }),
  );
  return count > 0;
}

export interface AnswerMove {
  classId: string;
  sessionId: string;
  fromPupilId: string;
  toPupilId: string;
  /** Both tries at a question move together. */
  questionIds: string[];
}

/** The most questions that one move takes. */
export const MOST_MOVED = 500;

export type MoveProblem = "noSession" | "noPupil" | "samePupil" | "noAnswers";
export type MoveOutcome = { ok: true; moved: number } | { ok: false; problem: MoveProblem };

/** Scoresheets name a seat's pupil, so a seat follows once all of its answers have gone the same way. */
async function moveSeats(db: Db, { sessionId, toPupilId }: AnswerMove, seatIds: string[]): Promise<void> {
  const others = await db.answer.groupBy({
    by: ["seatId"],
    where: { sessionId, seatId: { in: seatIds }, pupilId: { not: toPupilId } },
  });
  const whole = seatIds.filter((id) => !others.some(({ seatId }) => seatId === id));
  await db.seat.updateMany({ where: { sessionId, id: { in: whole } }, data: { pupilId: toPupilId } });
}

/** Gives answers that were made under the wrong name to the pupil who made them. */
export async function moveAnswers(move: AnswerMove): Promise<MoveOutcome> {
  const { classId, sessionId, fromPupilId, toPupilId, questionIds } = move;
  if (fromPupilId === toPupilId) return { ok: false, problem: "samePupil" };
  let revision: number | undefined;
  const outcome = await transaction(async (db): Promise<MoveOutcome> => {
    const [session] = await db.classSession.updateManyAndReturn({
      where: { id: sessionId, classId },
      data: { revision: { increment: 1 } },
    });
    if (!session) return { ok: false, problem: "noSession" };
    revision = session.revision;
    if (!(await db.enrolment.count({ where: { classId, pupilId: toPupilId } }))) {
      return { ok: false, problem: "noPupil" };
    }
    const moved = await db.answer.updateManyAndReturn({
      where: { sessionId, pupilId: fromPupilId, questionId: { in: questionIds } },
      data: { pupilId: toPupilId },
      select: { seatId: true, try: true },
    });
    if (moved.length === 0) return { ok: false, problem: "noAnswers" };
    // A seat in play, or one that carries a practice link, stays with its pupil.
    if (session.kind === "lesson" && session.endedAt) {
      await moveSeats(db, move, [...new Set(moved.map(({ seatId }) => seatId))]);
    }
    return { ok: true, moved: moved.filter((answer) => answer.try === 1).length };
  });
  if (revision !== undefined) publish("session", { sessionId, revision });
  return outcome;
}
