import { boston } from "./boston";

/** Four dice, four rolls. */
export const fourDice = boston({
  id: "boston-four",
  diceCounts: [4],
  ages: [6, 9],
  minutes: 12,
  example: [4, 1, 3, 2, 6, 2, 2, 1, 5, 3],
});
