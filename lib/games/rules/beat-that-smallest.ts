import { beatThat } from "./beat-that";

/** The smallest number wins. */
export const smallestNumber = beatThat({
  id: "beat-that-smallest",
  winner: "lowest",
  diceCounts: [3, 2],
  ages: [6, 8],
  example: [4, 1, 6],
});
