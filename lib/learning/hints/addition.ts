import { bestPair, moveFor, type Preference } from "./addition-moves";
import { askLast, plus, termsOf, totalOf } from "./equations";
import type { Explanation, Picture, Scene, Term, WorkedStep } from "./types";

/** What a hint, and a worked answer, have room for. */
const MOST_EQUATIONS = 3;
const MOST_STEPS = 5;

/** A number line ends on the total, so its last label waits for the last step. */
function withoutTotal(picture: Picture): Picture {
  if (picture.type !== "line") return picture;
  const last = picture.jumps.length - 1;
  return {
    ...picture,
    jumps: picture.jumps.map((jump, at) => (at < last ? jump : { ...jump, lands: null })),
  };
}

/** In 5 + 0 the total is an addend, so the hint names no number at all. */
function nothingToAdd(terms: Term[]): Scene {
  const total = totalOf(terms);
  const strategy = terms.length > 1 ? "add-zero" : "count";
  if (total < 10) return { strategy, picture: { type: "dice", groups: terms.map((term) => [term]) } };
  return { strategy, picture: { type: "blocks", numbers: terms } };
}

/** Long sums take one step for each pair; short ones show the method's inner steps too. */
function stepsFor(terms: Term[], inDetail: boolean): WorkedStep[] {
  const pair = bestPair(terms);
  if (!pair) return [];
  const { equations, ...scene } = moveFor(pair);
  const steps = (inDetail ? equations : [plus(pair.large, pair.small)]).map((equation, index, all) => {
    const isLast = pair.rest.length === 0 && index === all.length - 1;
    return { ...scene, picture: isLast ? scene.picture : withoutTotal(scene.picture), equation };
  });
  return [...steps, ...stepsFor([{ value: totalOf([pair.large, pair.small]) }, ...pair.rest], inDetail)];
}

export function explainAddition(addends: readonly number[], preference?: Preference): Explanation {
  const all = termsOf(addends);
  const terms = all.filter((term) => term.value > 0);
  const pair = bestPair(terms);
  if (!pair) {
    const scene = nothingToAdd(all);
    const last: WorkedStep =
      all.length > 1
        ? { ...scene, equation: plus(...all) }
        : { ...scene, strategy: "makes", says: { a: totalOf(all) } };
    return { hint: { ...scene, equations: [] }, steps: [scene, last] };
  }

  const { equations, ...move } = moveFor(pair, preference);
  const scene = { ...move, picture: withoutTotal(move.picture) };
  const finish = pair.rest.length > 0 ? [plus(totalOf([pair.large, pair.small]), ...pair.rest)] : [];
  const fits = equations.length + finish.length <= MOST_EQUATIONS;
  const start = fits ? equations : [plus(pair.large, pair.small)];

  const detailed = stepsFor(terms, true);
  const steps = terms.length <= 3 && detailed.length <= MOST_STEPS ? detailed : stepsFor(terms, false);
  return {
    hint: { ...scene, equations: askLast([...start, ...finish]) },
    steps: steps.length > 1 ? steps : [scene, ...steps],
  };
}
