import { getGame } from "../catalogue";
import type { Settings } from "../settings";
import type { TurnResult } from "../turn";
import { seated, type Match, type Player, type Round } from "./state";

export function measureOf(result: TurnResult): number {
  return result.measure ?? result.score;
}

/** Whether the standings add up scores, as opposed to counting wins. */
export function addsScores({ scoring }: Settings): boolean {
  return scoring === "totals" || scoring === "target";
}

/** Enough counters to lose every round, so that no balance goes below nothing. */
export function openingStanding({ scoring, stake, rounds }: Settings): number {
  return scoring === "stakes" ? stake * rounds : 0;
}

function best<T>(entries: T[], valueOf: (entry: T) => number, end: "highest" | "lowest"): T[] {
  const top = (end === "highest" ? Math.max : Math.min)(...entries.map(valueOf));
  return entries.filter((entry) => valueOf(entry) === top);
}

/** The best turns. A skipped turn is never among them, even when the lowest wins. */
export function bestTurns(
  settings: Settings,
  turns: Round["turns"],
): { player: string; result: TurnResult }[] {
  const taken = turns.flatMap(({ player, result }) => (result ? [{ player, result }] : []));
  return best(taken, ({ result }) => measureOf(result), getGame(settings.gameId).winner);
}

function lowIsGood(settings: Settings): boolean {
  return addsScores(settings) && getGame(settings.gameId).winner === "lowest";
}

export function leaders(match: Match): Player[] {
  return best(seated(match), (player) => player.standing, lowIsGood(match.settings) ? "lowest" : "highest");
}

/** Where a newcomer starts: level with whoever is last. */
export function lastStanding(match: Match): number {
  const standings = Object.values(match.rounds.at(-1)?.standings ?? {});
  if (standings.length === 0) return openingStanding(match.settings);
  return lowIsGood(match.settings) ? Math.max(...standings) : Math.min(...standings);
}

export function totalAfter(standing: number, result: TurnResult): number {
  return result.wipe ? 0 : standing + result.score;
}

/** Brings the standings up to date with a finished round. */
export function scoreRound(match: Match, turns: Round["turns"], winners: string[]): void {
  const { settings } = match;
  const players = seated(match);
  const losers = players.length - winners.length;
  // Where a low total is good, missing a turn must not pay.
  const forfeit = lowIsGood(settings) ? Math.max(0, ...turns.map(({ result }) => result?.score ?? 0)) + 1 : 0;
  for (const player of players) {
    const won = winners.includes(player.id);
    const turn = turns.find((candidate) => candidate.player === player.id);
    if (settings.scoring === "rounds") player.standing += Number(won);
    else if (settings.scoring === "stakes")
      player.standing += settings.stake * (won ? losers : -winners.length);
    else if (turn)
      player.standing = turn.result ? totalAfter(player.standing, turn.result) : player.standing + forfeit;
  }
}
