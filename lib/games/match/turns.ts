import { getGame } from "../catalogue";
import { throwDice, type Draw } from "../dice";
import { wholeTurn } from "../game";
import { turnContext } from "../settings";
import { computerReply, resume, type Step, type Turn } from "../turn";
import { requirePlayer, type Go, type Match, type Player } from "./state";

/** After this many sums in one turn, running totals are done for the pupil, so that luck never buries them. */
const SUMS_IN_A_TURN = 8;

function turnOf({ settings }: Match, player: Player): Turn {
  return wholeTurn(getGame(settings.gameId), turnContext(settings, player.standing));
}

/** The turns that may be played now: all that are unfinished or, in turn, the first. */
export function dueGoes(match: Match): Go[] {
  const open = match.current?.goes.filter((go) => go.outcome === null) ?? [];
  return match.settings.pace === "in-turn" ? open.slice(0, 1) : open;
}

export function stepOf(match: Match, go: Go): Step {
  const reached = resume(turnOf(match, requirePlayer(match, go.player)), go.replies);
  if (reached.done) throw new Error(`The turn of ${go.player} is over.`);
  return reached.value;
}

function needsNobody(match: Match, go: Go, player: Player, step: Step): boolean {
  if (player.kind === "computer") return true;
  if (step.type === "roll") return step.atOnce === true && !match.settings.realDice;
  if (step.type !== "ask" || !step.running) return false;
  return player.supports.includes("running-totals") || go.sums >= SUMS_IN_A_TURN;
}

/** Plays a turn on until it needs its player, or ends. */
export function playOn(match: Match, go: Go, draw: Draw): void {
  const player = requirePlayer(match, go.player);
  if (player.status !== "playing") {
    go.outcome = "skipped";
    return;
  }
  const turn = turnOf(match, player);
  let reached = resume(turn, go.replies);
  while (!reached.done) {
    if (!needsNobody(match, go, player, reached.value)) return;
    const reply = computerReply(reached.value, (count) => throwDice(count, match.settings.dice, draw));
    go.replies.push(reply);
    reached = turn.next(reply);
  }
  go.outcome = reached.value;
}
