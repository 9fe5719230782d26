import { pig } from "./pig";

/** Two dice. One 1 loses the turn total; two wipe out the whole score. */
export const twoDicePig = pig({ id: "pig-two", diceCounts: [2], ages: [7, 9], example: [4, 5, 6, 6] });
