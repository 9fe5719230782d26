import { facesOf, type Draw } from "../dice";
import type { TieRule } from "../game";
import { requirePlayer, type Drawn, type Match } from "./state";

const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export interface Decision {
  winners: string[];
  rollOffs: Drawn[];
  /** Those who must each take another turn, if nobody has won yet. */
  replay: string[];
}

/** Each rolls one die. Those tied for highest roll again. */
export function rollOff(players: string[], draw: Draw): Decision {
  const rollOffs: Drawn[] = [];
  let tied = players;
  while (tied.length > 1) {
    const rolls = tied.map((player) => ({ player, face: draw(facesOf("1-6")) }));
    const highest = Math.max(...rolls.map(({ face }) => face));
    rollOffs.push(rolls);
    tied = rolls.filter(({ face }) => face === highest).map(({ player }) => player);
  }
  return { winners: tied, rollOffs, replay: [] };
}

/** A different card for each player, lowest first. */
export function drawCards(players: string[], draw: Draw): Drawn {
  const drawn: Drawn = [];
  for (const player of players) {
    drawn.push({ player, face: draw(CARDS.filter((card) => drawn.every(({ face }) => face !== card))) });
  }
  return drawn.sort((a, b) => a.face - b.face);
}

export function decide(match: Match, tied: string[], rule: TieRule, draw: Draw): Decision {
  // Whoever is away takes no part in a tie-break.
  const here = tied.filter((id) => requirePlayer(match, id).status === "playing");
  if (rule === "share" || here.length === 0) return { winners: tied, rollOffs: [], replay: [] };
  if (rule === "replay" && here.length > 1) return { winners: [], rollOffs: [], replay: here };
  return rollOff(here, draw);
}
