import { isDeepStrictEqual } from "node:util";
import { deviceOf, type Room } from "./room";

/** All but the matches, and what no tablet is shown. */
function surroundings(room: Room): unknown {
  const tables = room.activity.tables.map(({ id }) => id);
  return { ...room, revision: 0, sums: 0, openUntil: null, activity: { ...room.activity, tables } };
}

/** The devices at the tables where a change was made. Undefined if it reached further, and so may concern any. */
export function devicesAffected(before: Room, after: Room): string[] | undefined {
  if (!isDeepStrictEqual(surroundings(before), surroundings(after))) return undefined;
  const changed = after.activity.tables.flatMap(({ match }, place) => {
    const earlier = before.activity.tables[place]?.match;
    return match === earlier ? [] : [...match.players, ...(earlier?.players ?? [])];
  });
  const seatIds = new Set(changed.map(({ id }) => id));
  return after.seats.filter(({ id }) => seatIds.has(id)).flatMap((seat) => deviceOf(seat) ?? []);
}
