import { pokerGroups, pokerHand } from "../questions";
import { termsOf } from "./equations";
import type { Explanation, Scene } from "./types";

/** Matching dice go together. With no match they go in order, so that a gap in the run shows. */
export function explainPokerHand(faces: readonly number[]): Explanation {
  const dice = termsOf(faces);
  const groups = pokerGroups(faces).map(({ face }) => dice.filter((die) => die.value === face));
  const scene: Scene =
    groups.length < faces.length
      ? { strategy: "match-dice", picture: { type: "dice", groups } }
      : { strategy: "look-for-run", picture: { type: "dice", groups: groups.reverse() } };
  return {
    hint: { ...scene, equations: [] },
    steps: [scene, { ...scene, strategy: `hand-${pokerHand(faces)}` }],
  };
}
