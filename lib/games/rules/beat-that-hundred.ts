import { ask } from "../turn";
import { beatThat, digitsScene } from "./beat-that";
import { arrangeAndAdd } from "./beat-that-add";

const fromHundred = (total: number): number => Math.abs(total - 100);

/** As Add Up, but the sum nearest to 100 wins. */
export const closestToHundred = beatThat({
  id: "beat-that-hundred",
  winner: "lowest",
  scorings: ["rounds", "stakes"],
  diceCounts: [4],
  ages: [7, 9],
  minutes: 12,
  example: [6, 5, 3, 2],
  *turn() {
    const { score, dice } = yield* arrangeAndAdd("arrange-hundred", (total) => -fromHundred(total));
    yield ask("from-hundred", { kind: "difference", operands: [score, 100] }, digitsScene(2, [], dice), 2);
    return { score, measure: fromHundred(score), dice };
  },
});
