import { sum } from "../questions";
import { plus, termsOf } from "./equations";
import type { Explanation, Scene } from "./types";

/** Each part's place (0 is the ones), if the parts are digits' worths from highest to lowest. */
function placesOf(parts: readonly number[]): number[] | undefined {
  const places = parts.map((part, index) => (part > 0 ? String(part).length - 1 : parts.length - 1 - index));
  const fits = places.every(
    (place, index) => place < (places[index - 1] ?? 4) && (parts[index] ?? 0) % 10 ** place === 0,
  );
  return fits ? places : undefined;
}

/** 641 = 600 + ? + 1, as blocks with the missing part's label left off. Undefined if blocks cannot show it. */
export function explainPlaceValue(parts: readonly number[], blank: number): Explanation | undefined {
  const places = placesOf(parts);
  if (!places) return undefined;
  const picture = (hidden?: number): Scene["picture"] => ({
    type: "blocks",
    numbers: [{ value: sum(parts) }],
    labels: places.map((place, index) => ({ place, worth: index === hidden ? null : (parts[index] ?? 0) })),
  });
  const scene: Scene = { strategy: "worth", picture: picture(blank) };
  return {
    hint: { ...scene, equations: [] },
    steps: [
      scene,
      {
        strategy: "is-missing",
        says: { a: parts[blank] ?? 0 },
        picture: picture(),
        equation: plus(...termsOf(parts)),
      },
    ],
  };
}
