import type { Entrant, Match, Player } from "./state";
import { taskOf } from "./tasks";

function voters(match: Match): Player[] {
  return match.players.filter(
    ({ kind, status }) => status === "playing" && (kind === "pupil" || kind === "team"),
  );
}

export function everyoneWantsRematch(match: Match): boolean {
  const all = voters(match);
  return !match.closed && !match.lastRound && all.length > 0 && all.every(({ rematch }) => rematch);
}

/** Who plays the next match, once everyone has asked for it and no extra sum would be cut short. */
export function rematchEntrants(match: Match): Entrant[] | null {
  if (!everyoneWantsRematch(match) || match.players.some(({ extra }) => extra)) return null;
  return match.players
    .filter(({ kind, status }) => kind !== "computer" && status !== "left")
    .map(({ id, kind, supports, status }) => ({
      id,
      kind,
      supports,
      ...(status === "away" && { away: true }),
    }));
}

/** The pupils whose move the rest of the table needs, and those who can only wait for them. */
export function holdUp(match: Match): { needed: string[]; waiting: string[] } {
  const pupils = match.closed ? [] : voters(match).filter(({ kind }) => kind === "pupil");
  const isNeeded = (player: Player): boolean =>
    match.result
      ? !match.lastRound && (!player.rematch || (player.extra !== null && everyoneWantsRematch(match)))
      : taskOf(match, { ...player, extra: null, seen: match.rounds.length }).type !== "wait";
  return {
    needed: pupils.filter(isNeeded).map(({ id }) => id),
    waiting: pupils.filter((player) => !isNeeded(player)).map(({ id }) => id),
  };
}
