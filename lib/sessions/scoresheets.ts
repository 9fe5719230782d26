import { snapshot as atOneMoment } from "../db";
import { scoresheetOf, type Scoresheet } from "../games/match";
import { loadRoom, readSnapshot } from "./room";
import { peopleOf, type People } from "./views/people";

export interface TableSheet {
  id: string;
  /** Which game of the class session, which table, and which match there. Each counts from 1. */
  activity: number;
  /** Null in practice, and when the room played together. */
  table: number | null;
  match: number;
  sheet: Scoresheet;
}

/** Every match of a class session in which a round was finished, in the order played. */
export function scoresheets(sessionId: string): Promise<{ sheets: TableSheet[]; people: People }> {
  return atOneMoment(async (db) => {
    const room = await loadRoom(db, sessionId);
    const matches = await db.match.findMany({
      where: { table: { activity: { sessionId } } },
      include: { table: { include: { activity: { select: { number: true, way: true } } } } },
      orderBy: [{ table: { activity: { number: "asc" } } }, { table: { number: "asc" } }, { number: "asc" }],
    });
    const sheets = matches.map(({ id, number, snapshot, table }) => ({
      id,
      activity: table.activity.number,
      table: table.activity.way === "tables" ? table.number : null,
      match: number,
      sheet: scoresheetOf(readSnapshot(snapshot)),
    }));
    return {
      sheets: sheets.filter(({ sheet }) => sheet.rounds.length > 0),
      people: room
        ? peopleOf(
            room,
            room.seats.map(({ id }) => id),
          )
        : {},
    };
  });
}
