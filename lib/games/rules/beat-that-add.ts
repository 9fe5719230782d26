import { addition, numberFrom, sum } from "../../learning/questions";
import { ask, roll, type Prompt, type Turn } from "../turn";
import { beatThat, digitsScene } from "./beat-that";

function twoNumbers(digits: number[]): number[] {
  return [numberFrom(digits.slice(0, 2)), numberFrom(digits.slice(2))];
}

function arrangements(faces: number[]): number[][] {
  if (faces.length < 2) return [faces];
  return faces.flatMap((face, place) =>
    arrangements(faces.filter((_, other) => other !== place)).map((rest) => [face, ...rest]),
  );
}

/** Four dice make two 2-digit numbers, which are added. The computer picks the sum that `likes` rates highest. */
export function* arrangeAndAdd(prompt: Prompt, likes: (total: number) => number): Turn {
  const rolled = yield roll(4, digitsScene(2, []));
  const rate = (digits: number[]): number => likes(sum(twoNumbers(digits)));
  const computer = arrangements([...rolled].sort((a, b) => b - a)).reduce((best, next) =>
    rate(next) > rate(best) ? next : best,
  );
  const digits = yield { type: "arrange", prompt, scene: digitsScene(2, rolled), computer };
  const numbers = twoNumbers(digits);
  yield ask("add-numbers", addition(numbers), digitsScene(2, [], digits), 2);
  return { score: sum(numbers), dice: digits };
}

/** The highest sum wins. The arrangement is the player's own choice, and stands. */
export const addUp = beatThat({
  id: "beat-that-add",
  turn: () => arrangeAndAdd("arrange-high", (total) => total),
  diceCounts: [4],
  ages: [7, 9],
  minutes: 10,
  example: [6, 5, 3, 2],
});
