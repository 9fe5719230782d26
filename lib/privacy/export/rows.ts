import { fullName } from "../../classes/roster/names";
import { knownPupil } from "../../classes/listed-as";
import { query } from "../../db";
import type { LogEntry } from "../../games/match";
import type { Cell } from "../../reports/export/sheet";
import { readPlan, readSnapshot } from "../../sessions/room";
import { clockOf, dayOf } from "../../reports/export/clock";
import type { RowOf } from "./columns";
import type { Scope, Session } from "./scope";

export function pupilRows({ enrolments }: Scope): RowOf<"pupils">[] {
  const once = new Map(enrolments.map((enrolment) => [enrolment.pupilId, enrolment]));
  return [...once.values()].map(({ pupil, class: { timeZone } }) => ({
    ...pupil,
    pupilId: pupil.id,
    listedAs: knownPupil(pupil)
      .listedAs.map((was) => `${fullName(was)} ${was.externalId ?? ""}`.trim())
      .join("; "),
    added: dayOf(pupil.createdAt, timeZone),
    cardIssued: dayOf(pupil.card?.issuedAt ?? null, timeZone),
  }));
}

export function classRows({ enrolments }: Scope): RowOf<"classes">[] {
  return enrolments.map(
    ({ pupil, animal, archivedAt, class: { name, timeZone, teachers, archivedAt: closedAt } }) => ({
      ...{ animal, timeZone, pupil: fullName(pupil), class: name },
      teachers: teachers.map(({ teacher }) => teacher.name).join("; "),
      left: dayOf(archivedAt, timeZone),
      archived: dayOf(closedAt, timeZone),
    }),
  );
}

export function sessionRows({ sessions }: Scope): RowOf<"sessions">[] {
  return sessions.map(
    ({ id, kind, createdAt, endedAt, excluded, activities, class: { name, timeZone } }) => ({
      ...{ excluded, sessionId: id, class: name, sessionKind: kind },
      ...clockOf(timeZone)(createdAt),
      ended: dayOf(endedAt, timeZone),
      games: activities.map(({ gameId }) => gameId).join("; "),
    }),
  );
}

/** One row for each pupil in each game: whether they joined, and what the teacher planned for them. */
export function seatRows({ enrolments, nameOf }: Scope, session: Session): RowOf<"seats">[] {
  const clock = clockOf(session.class.timeZone);
  const pupils = enrolments.filter(({ classId }) => classId === session.classId);
  return session.activities.flatMap(({ gameId, plan }) => {
    const { groups, places, tenFramesFor } = readPlan(plan);
    return pupils.flatMap(({ pupilId }) => {
      const seats = session.seats.filter((seat) => seat.pupilId === pupilId);
      if (seats.length === 0 && !plan.includes(pupilId)) return [];
      return {
        ...{ pupil: nameOf(pupilId), sessionId: session.id, game: gameId },
        ...(seats[0] ? clock(seats[0].joinedAt) : { day: null, time: null }),
        status: seats.map(({ status }) => status).join("; "),
        tablets: new Set(seats.flatMap(({ grants }) => grants.map(({ deviceId }) => deviceId))).size,
        byCard: seats.some(({ grants }) => grants.some(({ byCard }) => byCard)),
        group: groups.findIndex((group) => group.includes(pupilId)) + 1 || null,
        place: places[pupilId] ?? null,
        tenFrames: tenFramesFor.includes(pupilId),
      };
    });
  });
}

export async function answerRows({ own, nameOf }: Scope, session: Session): Promise<RowOf<"answers">[]> {
  const clock = clockOf(session.class.timeZone);
  const answers = await query((db) =>
    db.answer.findMany({
      where: { sessionId: session.id, ...own },
      orderBy: [{ at: "asc" }, { try: "asc" }],
    }),
  );
  const fromOne = (index: number | null): Cell => (index === null ? null : index + 1);
  return answers.map((answer) => ({
    ...answer,
    ...clock(answer.at),
    ...{ pupil: nameOf(answer.pupilId), class: session.class.name, game: answer.gameId },
    ...{ supports: answer.support, blank: fromOne(answer.blank), part: fromOne(answer.part) },
  }));
}

function pupilsBySeat({ nameOf }: Scope, { seats }: Session): Map<string, string> {
  return new Map(seats.map(({ id, pupilId }) => [id, nameOf(pupilId)]));
}

export async function scoreRows(scope: Scope, session: Session): Promise<RowOf<"scores">[]> {
  const pupils = pupilsBySeat(scope, session);
  const matches = await query((db) =>
    db.match.findMany({ where: { table: { activity: { sessionId: session.id } } } }),
  );
  return matches.flatMap(({ id: matchId, snapshot }) => {
    const { settings, rounds } = readSnapshot(snapshot);
    return rounds.flatMap(({ number, turns, winners }) =>
      turns.flatMap(({ player, result }) => {
        const pupil = pupils.get(player);
        if (pupil === undefined) return [];
        return {
          ...{ pupil, matchId, sessionId: session.id, game: settings.gameId, round: number },
          ...{
            dice: result?.dice.join() ?? null,
            score: result?.score ?? null,
            won: winners.includes(player),
          },
        };
      }),
    );
  });
}

export async function moveRows(scope: Scope, session: Session): Promise<RowOf<"moves">[]> {
  const pupils = pupilsBySeat(scope, session);
  const clock = clockOf(session.class.timeZone);
  const moves = await query((db) =>
    db.move.findMany({
      where: {
        match: { table: { activity: { sessionId: session.id } } },
        ...(scope.own.pupilId && { OR: [...pupils.keys()].map((id) => ({ entry: { contains: id } })) }),
      },
      orderBy: [{ at: "asc" }, { sequence: "asc" }],
    }),
  );
  return moves.flatMap(({ matchId, entry, outcome, at }) => {
    const { event, drawn } = JSON.parse(entry) as LogEntry;
    const pupil = "player" in event ? pupils.get(event.player) : undefined;
    if (pupil === undefined) return [];
    const move = event.type === "move" ? event.move : { type: event.type };
    const numbers =
      "value" in move ? [move.value] : "values" in move ? move.values : "faces" in move ? move.faces : [];
    return {
      ...{ pupil, matchId, outcome, sessionId: session.id, move: move.type, ...clock(at) },
      ...{ numbers: numbers?.join() ?? null, dice: move.type === "roll" ? drawn.join() : null },
    };
  });
}
