import { addition, sum } from "../../learning/questions";
import { highestFirst } from "../dice";
import { defineGame } from "../game";
import type { SceneOf } from "../scenes";
import { ask, askRunningTotal, roll, show } from "../turn";

function dropsDead(face: number): boolean {
  return face === 2 || face === 5;
}

/** A roll with no 2 or 5 scores. Every 2 and 5 leaves play, until no dice are left. */
export const dropDead = defineGame({
  id: "drop-dead",
  family: "drop-dead",
  endless: true,
  scorings: ["totals", "rounds", "target", "stakes"],
  diceCounts: [5],
  rounds: 3,
  extraDice: 3,
  ages: [7, 9],
  minutes: 12,
  example: [6, 4, 3, 1, 6, 4, 5, 3, 6, 2, 6, 6, 1, 5, 3, 4, 2, 5],
  *turn({ diceCount }) {
    let alive = diceCount;
    let total = 0;
    let rolled: number[] = [];
    const scene = (): SceneOf<"drop-dead"> => ({ type: "drop-dead", alive, total, rolled });
    while (alive > 0) {
      // Largest first puts doubles side by side, and leaves the small dice to count on.
      rolled = highestFirst(yield roll(alive, scene()));
      if (rolled.some(dropsDead)) {
        alive -= rolled.filter(dropsDead).length;
        continue;
      }
      if (alive > 1) yield ask("add", addition(rolled), scene());
      if (total > 0) yield askRunningTotal("turn-total", [total, sum(rolled)], scene(), Math.min(alive, 2));
      total += sum(rolled);
    }
    yield show("all-dead", scene());
    return { score: total, dice: [] };
  },
});
