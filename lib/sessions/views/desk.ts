import type { Settings } from "../../games";
import { findPlayer } from "../../games/match";
import { neededSince, offlineSince } from "../presence";
import { seatOf, tableOf, type Room, type Seat } from "../room";
import { stateOf, type SessionState } from "./people";

/** A pupil who has not moved for this long, while it is theirs to move, may be stuck. */
const STUCK_AFTER_MS = 45_000;
/** A reload closes the stream for a moment, which is not worth a flag. */
const OFFLINE_AFTER_MS = 3000;

type PupilStatus = "absent" | "removed" | "offline" | "skipped" | "stuck" | "ready" | "playing";

export interface DeskPupil {
  id: string;
  name: string;
  animal: string;
  seatId: string | null;
  status: PupilStatus;
  skipped: boolean;
  /** Another tablet wants this name. */
  asking: boolean;
  /** Where they sit or, before the start, where the teacher has placed them. */
  table: number | null;
  round: number | null;
}

/** The teacher's private view. The figures come from the reports, so that the two always agree. */
export interface DeskView {
  sessionId: string;
  revision: number;
  classId: string;
  className: string;
  state: SessionState;
  code: string | null;
  locked: boolean;
  activity: { number: number; settings: Settings; way: string; started: boolean; minutesLeft: number | null };
  spotlight: Room["spotlight"];
  pupils: DeskPupil[];
}

export function deskView(room: Room, now = Date.now()): DeskView {
  const { number, plan, startedAt, dueAt } = room.activity;
  const needed = neededSince(room, now);

  function statusOf(seat: Seat | undefined, skipped: boolean): PupilStatus {
    if (!seat || seat.status === "waiting") return "absent";
    if (seat.status === "removed") return "removed";
    if (room.endedAt) return "ready";
    if (now - (offlineSince(seat, now) ?? now) >= OFFLINE_AFTER_MS) return "offline";
    if (skipped) return "skipped";
    if (now - (needed.get(seat.id) ?? now) >= STUCK_AFTER_MS) return "stuck";
    return startedAt ? "playing" : "ready";
  }

  const pupils = room.pupils.flatMap(({ id, name, animal, archived }): DeskPupil[] => {
    const seat = seatOf(room, id);
    if (archived && (!seat || seat.status === "waiting")) return [];
    const table = seat && tableOf(room, seat.id);
    const skipped = Boolean(seat && table && findPlayer(table.match, seat.id)?.status === "away");
    return [
      {
        ...{ id, name, animal, skipped },
        seatId: seat?.id ?? null,
        status: statusOf(seat, skipped),
        asking: !room.endedAt && Boolean(seat?.grants.some(({ status }) => status === "asking")),
        table: plan.way === "tables" ? ((startedAt ? table?.number : plan.places[id]) ?? null) : null,
        round: table?.match.current?.number ?? null,
      },
    ];
  });
  const msLeft = dueAt && dueAt.getTime() - (room.pausedAt?.getTime() ?? now);
  return {
    sessionId: room.id,
    revision: room.revision,
    classId: room.classId,
    className: room.className,
    state: stateOf(room),
    code: room.code,
    locked: room.locked,
    activity: {
      number,
      settings: plan.settings,
      way: plan.way,
      started: startedAt !== null,
      minutesLeft: msLeft === null ? null : Math.max(0, Math.ceil(msLeft / 60_000)),
    },
    spotlight: room.spotlight,
    pupils,
  };
}
