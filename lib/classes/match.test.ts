import fc from "fast-check";
import { expect, test } from "vitest";
import { matchPupils } from "./match";

/** "given/family/id" */
function pupil(text) {
  const [given, family = "", externalId] = text.split("/");
  return { given, family, externalId, listedAs: [] };
}

function positions(listed, known) {
  return matchPupils(listed, known).map((match) => known.indexOf(match));
}

test.each([
  ["letter case, accents and apostrophes", ["Zoë/O’Brien"], ["ZOE/O'BRIEN"], [0]],
  ["a name parted elsewhere", ["Mary/Jane Smith"], ["Mary Jane/Smith"], [0]],
  ["names the other way round", ["Ben/Ito"], ["Ito/Ben"], [0]],
  ["two pupils whose names mirror each other", ["James/Thomas", "Thomas/James"], ["Thomas/James"], [1]],
  ["a changed family name with the same id", ["Mia/Brown/7"], ["Mia/Green/7"], [0]],
  ["leading zeros lost", ["Mia/Brown/007", "Mia/Brown/008"], ["Mia/Brown/8", "Mia/Brown/7"], [1, 0]],
  ["ids that differ only by leading zeros", ["Mia/Brown/07", "Mia/Brown/7"], ["Mia/Brown/7"], [1]],
  ["a new namesake with another id", ["Mia/Brown/2"], ["Mia/Brown/1", "Mia/Brown/2"], [-1, 0]],
  [
    "row numbers that have shifted",
    ["Al/Ito/1", "Cy/Ito/2"],
    ["Al/Ito/1", "Bo/Ito/2", "Cy/Ito/3"],
    [0, -1, 1],
  ],
  ["another child with the same id", ["Mia/Brown/1"], ["Ben/Ito/1"], [-1]],
  ["a second Mia", ["Mia"], ["Mia", "Mia"], [0, -1]],
  ["family names given at last", ["Mia/B.", "Mia/C", "Ben"], ["Ben/Ito", "Mia/Chen", "Mia/Brown"], [2, 1, 0]],
  ["a middle name", ["Mia/Brown"], ["Mia Rose/Brown"], [0]],
  ["a first name that fits two pupils", ["Mia/Brown", "Mia/Chen"], ["Mia"], [-1]],
  ["a family name that starts like another", ["Mia/Li"], ["Mia/Lin"], [-1]],
])("a list is matched despite %s", (_, known, listed, expected) => {
  expect(positions(listed.map(pupil), known.map(pupil))).toEqual(expected);
});

test("the same list in any order matches everyone, once", () => {
  const anyone = fc
    .tuple(
      fc.constantFrom("Mia", "Ben", "Ito"),
      fc.constantFrom("", "/B", "/Ben", "/Ito", "/Ito/1", "/Ben/01"),
    )
    .map((parts) => pupil(parts.join("")));
  const lists = fc
    .array(anyone)
    .chain((known) => fc.tuple(fc.constant(known), fc.shuffledSubarray(known, { minLength: known.length })));
  fc.assert(
    fc.property(lists, ([known, listed]) => {
      expect(new Set(positions(listed, known))).toEqual(new Set(known.keys()));
    }),
    { seed: 3, numRuns: 300 },
  );
});
