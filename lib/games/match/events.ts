import type { Support } from "../../learning/supports";
import type { Draw } from "../dice";
import type { Settings } from "../settings";
import { abandon, mark } from "./answers";
import { comeBack, makeMove, REFUSALS, type Made, type Move, type Verdict } from "./moves";
import { settle } from "./rounds";
import { leaders } from "./scoring";
import { copyOf, findPlayer, FORMAT, newPlayer, type Entrant, type Match, type Player } from "./state";
import { taskOf } from "./tasks";

export interface Start {
  type: "start";
  id: string;
  settings: Settings;
  entrants: Entrant[];
}

/** Everything that can happen to a match. Each is logged with the dice that it drew. */
export type MatchEvent =
  /** With `lateOnly`, nothing but an answer to a question that was taken away is accepted. */
  | { type: "move"; player: string; step: number; move: Move; lateOnly?: true }
  | { type: "join"; entrant: Entrant }
  | { type: "leave" | "skip"; player: string }
  | { type: "supports"; player: string; supports: Support[] }
  | { type: "last-round" | "end" };

export function isRefusal(verdict: Verdict): boolean {
  return REFUSALS.some((refusal) => refusal === verdict);
}

export function startMatch({ id, settings, entrants }: Start, draw: Draw): Match {
  const match: Match = {
    format: FORMAT,
    id,
    settings,
    players: entrants.map(newPlayer),
    opening: [],
    starter: null,
    rounds: [],
    current: null,
    lastRound: false,
    result: null,
    closed: false,
    room: { typed: [], revealed: false },
  };
  settle(match, draw);
  return match;
}

function answerLate(player: Player, step: number, move: Move): Made {
  const posed = player.abandoned.find((candidate) => candidate.step === step);
  if (!posed || move.type !== "answer") return { verdict: "stale" };
  player.abandoned = player.abandoned.filter((candidate) => candidate !== posed);
  const { verdict, tried } = mark(player, posed, move.value, null);
  return verdict === "unreadable" ? { verdict } : { verdict: "late", tried };
}

function join(match: Match, entrant: Entrant): Made {
  let player = findPlayer(match, entrant.id);
  if (player?.status === "playing") return { verdict: "illegal" };
  if (!player) match.players.push((player = newPlayer(entrant)));
  player.supports = entrant.supports;
  comeBack(match, player);
  // Until someone rolls, a latecomer has missed nothing, so the match begins again with them in it.
  const begun = match.current?.goes.some(
    (go) => go.replies.length > 0 && findPlayer(match, go.player)?.kind !== "computer",
  );
  if (!player.seated && player.kind === "pupil" && match.rounds.length === 0 && !begun) {
    match.current = null;
    match.starter = null;
  }
  return { verdict: "done" };
}

function withdraw(match: Match, player: Player, status: "away" | "left"): Made {
  if (player.status === "left" || player.status === status) return { verdict: "illegal" };
  abandon(match, player);
  player.status = status;
  player.rematch = false;
  if (status === "left") player.seated = false;
  const go = match.current?.goes.find((candidate) => candidate.player === player.id);
  if (go?.outcome === null && (status === "left" || go.replies.length > 0)) go.outcome = "skipped";
  return { verdict: "done" };
}

/** The bell: whoever leads after the finished rounds has won, and a tie stands. */
function end(match: Match): Made {
  for (const player of match.players) abandon(match, player);
  const winners = match.rounds.length > 0 ? leaders(match).map(({ id }) => id) : [];
  match.result ??= { winners, rollOffs: [] };
  match.current = null;
  match.closed = true;
  return { verdict: "done" };
}

function happen(match: Match, event: MatchEvent, draw: Draw): Made {
  if (event.type === "move") {
    const player = findPlayer(match, event.player);
    if (!player || player.kind === "computer") return { verdict: "illegal" };
    if (event.lateOnly || event.step !== player.step || player.status === "left") {
      return answerLate(player, event.step, event.move);
    }
    const made = makeMove(match, player, event.move, draw);
    player.step += 1;
    return made;
  }
  if (match.closed) return { verdict: "illegal" };
  if (event.type === "join") return join(match, event.entrant);
  if (!("player" in event)) {
    if (event.type === "end") return end(match);
    match.lastRound = true;
    return { verdict: "done" };
  }
  const player = findPlayer(match, event.player);
  if (!player) return { verdict: "illegal" };
  if (event.type !== "supports") return withdraw(match, player, event.type === "skip" ? "away" : "left");
  // A question keeps the form in which it was asked.
  if (taskOf(match, player).type === "ask") return { verdict: "illegal" };
  player.supports = event.supports;
  return { verdict: "done" };
}

/** Never changes the match given. A refused event returns that same match. */
export function applyEvent(before: Match, event: MatchEvent, draw: Draw): Made & { match: Match } {
  const match = copyOf(before);
  const made = happen(match, event, draw);
  if (isRefusal(made.verdict)) return { verdict: made.verdict, match: before };
  settle(match, draw);
  return { ...made, match };
}
