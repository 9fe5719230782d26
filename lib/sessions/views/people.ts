import { playerView, type Match, type PlayerView } from "../../games/match";
import { pupilOf, type Room } from "../room";

/** The name and animal behind each seat id. The computer and the teams are named by the page, in its language. */
export type People = Record<string, { name: string; animal: string }>;

export function peopleOf(room: Room, seatIds: readonly string[]): People {
  const people: People = {};
  for (const seat of room.seats) {
    const pupil = seatIds.includes(seat.id) && pupilOf(room, seat);
    if (pupil) people[seat.id] = { name: pupil.name, animal: pupil.animal };
  }
  return people;
}

// Next.js loads a module once for each bundle, so the views that replies and streams share live on globalThis.
const shared = globalThis as { pipsumViews?: WeakMap<Match, Map<string, PlayerView>> };
const made = (shared.pipsumViews ??= new WeakMap<Match, Map<string, PlayerView>>());

/** A match is never altered, so each player's view of it is made once. */
export function rememberedView(match: Match, playerId: string): PlayerView {
  const views = made.get(match) ?? new Map<string, PlayerView>();
  const view = views.get(playerId) ?? playerView(match, playerId);
  made.set(match, views.set(playerId, view));
  return view;
}

export type SessionState = "lobby" | "playing" | "paused" | "ended";

export function stateOf(room: Room): SessionState {
  if (room.endedAt) return "ended";
  if (room.pausedAt) return "paused";
  return room.activity.startedAt ? "playing" : "lobby";
}
