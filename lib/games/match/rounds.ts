import { getGame } from "../catalogue";
import type { Draw } from "../dice";
import { addsScores, bestTurns, lastStanding, leaders, scoreRound, totalAfter } from "./scoring";
import { COMPUTER, findPlayer, newPlayer, requirePlayer, seated, type Match, type OpenRound } from "./state";
import { decide, drawCards, rollOff, type Decision } from "./ties";
import { dueGoes, playOn } from "./turns";

function openRound(number: number, settles: OpenRound["settles"], players: string[]): OpenRound {
  return {
    number,
    settles,
    goes: players.map((player) => ({ player, replies: [], sums: 0, outcome: null })),
  };
}

/** Seats newcomers, and gives a pupil left alone the computer. False if nobody is there to play. */
function takeSeats(match: Match): boolean {
  const takesTurns = match.players.filter(({ kind }) => kind === "pupil" || kind === "team");
  const here = takesTurns.filter(({ status }) => status === "playing").length;
  if (here === 0) return false;
  if (here === 1 && !findPlayer(match, COMPUTER)) {
    match.players.push(newPlayer({ id: COMPUTER, kind: "computer", supports: [] }));
  }
  for (const player of match.players) {
    if (player.kind === "follower") continue;
    if (player.kind === "computer") player.status = here === 1 ? "playing" : "left";
    if (!player.seated) player.standing = lastStanding(match);
    player.seated = player.status !== "left";
  }
  return true;
}

function chooseStarter(match: Match, draw: Draw): string | undefined {
  const ids = seated(match).map(({ id }) => id);
  if (match.starter !== null) {
    const after = match.players.findIndex(({ id }) => id === match.starter) + 1;
    return match.players.slice(after).find((player) => player.seated)?.id ?? ids[0];
  }
  if (match.settings.starter === "roll-off") {
    const { winners, rollOffs } = rollOff(ids, draw);
    match.opening = rollOffs;
    return winners[0];
  }
  const cards = drawCards(ids, draw);
  const place = (id: string): number => cards.findIndex(({ player }) => player === id);
  match.opening = [cards];
  match.players.sort((a, b) => place(a.id) - place(b.id));
  return cards[0]?.player;
}

function startRound(match: Match, draw: Draw): void {
  if (!takeSeats(match)) return;
  match.starter = chooseStarter(match, draw) ?? null;
  const ids = seated(match).map(({ id }) => id);
  const first = ids.findIndex((id) => id === match.starter);
  const number = (match.rounds.at(-1)?.number ?? 0) + 1;
  match.current = openRound(number, null, [...ids.slice(first), ...ids.slice(0, first)]);
}

function someoneReachedTarget(match: Match, round: OpenRound): boolean {
  const { scoring, target } = match.settings;
  return (
    scoring === "target" &&
    round.goes.some(
      ({ player, outcome }) =>
        outcome !== null &&
        outcome !== "skipped" &&
        totalAfter(requirePlayer(match, player).standing, outcome) >= target,
    )
  );
}

function conclude(match: Match, number: number, { winners, rollOffs, replay }: Decision): void {
  if (replay.length > 0) match.current = openRound(number, "match", replay);
  else match.result = { winners, rollOffs };
}

function finishMatch(match: Match, number: number, draw: Draw): void {
  const rule = match.settings.scoring === "target" ? "roll-off" : getGame(match.settings.gameId).matchTie;
  const tied = leaders(match).map(({ id }) => id);
  conclude(match, number, decide(match, tied, rule, draw));
}

function closeRound(match: Match, round: OpenRound, draw: Draw): void {
  const { settings } = match;
  const { number, settles } = round;
  const won = someoneReachedTarget(match, round);
  const turns = round.goes.flatMap(({ player, outcome }) =>
    outcome === null ? [] : [{ player, result: outcome === "skipped" ? null : outcome }],
  );
  const tied = bestTurns(settings, turns)
    .map(({ player }) => player)
    .filter((id) => requirePlayer(match, id).seated);
  // Where scores are added up, nothing hangs on who won a round, so a tie stands.
  const rule = settles ? "replay" : addsScores(settings) ? "share" : getGame(settings.gameId).roundTie;
  const decision = decide(match, tied, rule, draw);
  const { winners, rollOffs, replay } = decision;
  if (settles !== "match") scoreRound(match, turns, winners);
  const standings = Object.fromEntries(seated(match).map(({ id, standing }) => [id, standing]));
  match.rounds.push({ number, settles, turns, winners, rollOffs, standings });
  match.current = null;

  if (settles === "match" && tied.length > 0) conclude(match, number, decision);
  else if (replay.length > 0) match.current = openRound(number, "round", replay);
  else if (won || match.lastRound || (settings.scoring !== "target" && number >= settings.rounds)) {
    finishMatch(match, number, draw);
  }
}

/** Does everything that waits for nobody: starts and closes rounds, skips the absent, and plays the computer. */
export function settle(match: Match, draw: Draw): void {
  while (!match.result) {
    if (!match.current) startRound(match, draw);
    const round = match.current;
    if (!round) return;
    const due = dueGoes(match);
    for (const go of due) playOn(match, go, draw);
    if (due.some((go) => go.outcome === null)) return;
    // In turn, the first to the target wins there and then. All at once, the round has just been finished.
    if (dueGoes(match).length === 0 || someoneReachedTarget(match, round)) closeRound(match, round, draw);
  }
}
