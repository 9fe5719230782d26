import { addition, sum } from "../../learning/questions";
import { defineGame, type Game, type Variant } from "../game";
import type { SceneOf } from "../scenes";
import { ask, askRunningTotal, roll, show, type Turn, type TurnContext } from "../turn";

/** A safe roll adds 4 on average and one in six loses everything, so from 20 a roll risks more than it gains. */
const COMPUTER_HOLDS_AT = 20;
const HIGHEST_FACE = 6;

function scene(atRisk: number, rolled: number[], lost = false): SceneOf<"pig"> {
  return { type: "pig", atRisk, rolled, lost };
}

function* pigTurn({ diceCount, race }: TurnContext): Turn {
  let atRisk = 0;
  let dice: number[] = [];
  for (;;) {
    const throwing = roll(diceCount, scene(atRisk, []));
    const rolled = yield atRisk > 0 ? { ...throwing, atOnce: true } : throwing;
    dice = [...dice, ...rolled];
    const ones = rolled.filter((face) => face === 1).length;
    if (ones > 0) {
      yield show(ones > 1 ? "wiped" : "bust", scene(atRisk, rolled, true));
      return ones > 1 ? { score: 0, dice, wipe: true } : { score: 0, dice };
    }

    const before = scene(atRisk, rolled);
    const addends = [atRisk, sum(rolled)];
    if (diceCount > 1) yield ask("add", addition(rolled), before);
    // A total that one die could show makes a plain two-dice sum, which is never done for the pupil.
    if (atRisk > HIGHEST_FACE) yield askRunningTotal("turn-total", addends, before, diceCount);
    else if (atRisk > 0) yield ask("turn-total", addition(addends), before, diceCount);
    atRisk = sum(addends);

    const enough = atRisk >= COMPUTER_HOLDS_AT || (race !== null && race.banked + atRisk >= race.target);
    const [holds] = yield {
      type: "option",
      prompt: "roll-or-hold",
      options: ["roll", "hold"],
      scene: scene(atRisk, rolled),
      computer: [Number(enough)],
    };
    if (holds) return { score: atRisk, dice };
  }
}

export function pig<const Id extends string>(variant: Variant<Id>): Game<Id> {
  return defineGame({
    family: "pig",
    turn: pigTurn,
    matchTie: "roll-off",
    scorings: ["target", "totals"],
    diceCounts: [1],
    ages: [6, 9],
    minutes: 20,
    example: [4, 6, 3, 5, 2],
    ...variant,
  });
}

/** Roll as often as you dare. A 1 loses the turn total. */
export const oneDiePig = pig({ id: "pig" });
