import { boston } from "./boston";

/** Keep the lowest die of each roll; the lowest total wins. */
export const lowestWins = boston({
  id: "boston-lowest",
  keep: "lowest",
  winner: "lowest",
  scorings: ["rounds", "totals", "stakes"],
  ages: [5, 7],
});
