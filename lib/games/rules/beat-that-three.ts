import { beatThat } from "./beat-that";

/** Three dice make hundreds, tens and ones. */
export const threeDiceBeatThat = beatThat({
  id: "beat-that-three",
  diceCounts: [3],
  ages: [6, 8],
  example: [4, 1, 6],
});
