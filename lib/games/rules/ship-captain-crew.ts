import { addition, sum } from "../../learning/questions";
import { without } from "../dice";
import { defineGame } from "../game";
import type { SceneOf } from "../scenes";
import { ask, roll, show, type Option, type Turn } from "../turn";

/** Ship, captain and crew, in the order that they must come aboard. */
const NEEDED = [6, 5, 4];
const DICE = 5;
const ROLLS = 3;
const COMPUTER_KEEPS_CARGO_OF = 7;

function scene(aboard: number, rollsLeft: number, rolled: number[], cargo: number[] = []): SceneOf<"ship"> {
  return { type: "ship", aboard, rollsLeft, rolled, cargo };
}

/** While a roll is left the cargo may be thrown again. The old cargo is gone for good. */
function* loadCargo(first: number[], rolls: number, oneDie: boolean): Turn {
  const options: Option[] = ["keep-cargo", "throw-cargo"];
  if (oneDie) options.push("throw-first", "throw-second");
  let cargo = first;
  for (let rollsLeft = rolls; ; rollsLeft -= 1) {
    const loaded = scene(NEEDED.length, rollsLeft, [], cargo);
    yield ask("add-cargo", addition(cargo), loaded);
    if (rollsLeft === 0) break;
    const computer = [Number(sum(cargo) < COMPUTER_KEEPS_CARGO_OF)];
    const [index = 0] = yield { type: "option", prompt: "keep-or-throw", options, computer, scene: loaded };
    const choice = options[index];
    if (choice === "keep-cargo") break;
    const kept =
      choice === "throw-cargo" ? [] : choice === "throw-first" ? cargo.slice(1) : cargo.slice(0, 1);
    cargo = [
      ...kept,
      ...(yield { ...roll(cargo.length - kept.length, { ...loaded, cargo: kept }), atOnce: true }),
    ];
  }
  return { score: sum(cargo), dice: [...NEEDED, ...cargo] };
}

/** Find a 6, then a 5, then a 4, in three rolls. The other two dice are the score. */
export const shipCaptainCrew = defineGame({
  id: "ship-captain-crew",
  family: "ship",
  roundTie: "replay",
  matchTie: "replay",
  diceCounts: [DICE],
  option: "one-cargo-die",
  ages: [7, 9],
  minutes: 8,
  example: [6, 4, 4, 2, 1, 5, 4, 3, 1, 6, 5],
  *turn({ option }) {
    let aboard = 0;
    let loose: number[] = [];
    for (let rollsLeft = ROLLS; rollsLeft > 0; rollsLeft -= 1) {
      loose = yield roll(DICE - aboard, scene(aboard, rollsLeft, loose));
      for (const face of NEEDED.slice(aboard)) {
        if (!loose.includes(face)) break;
        loose = without(loose, face);
        aboard += 1;
      }
      if (aboard === NEEDED.length) return yield* loadCargo(loose, rollsLeft - 1, option);
    }
    yield show("no-crew", scene(aboard, 0, loose));
    return { score: 0, dice: NEEDED.slice(0, aboard) };
  },
});
