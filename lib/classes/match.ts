import { fold, fullName, type ListedPupil } from "./roster/names";

export interface KnownPupil extends ListedPupil {
  /** Earlier names and ids: from before a rename, or of a pupil merged into this one. */
  listedAs: ListedPupil[];
}

interface Keys {
  given: string;
  family: string;
  words: string[];
  id?: string;
}

function keysOf(pupil: ListedPupil): Keys {
  const plain = (text: string): string =>
    fold(text)
      .replace(/['’`.]/g, "")
      .replace(/[-–,]/g, " ");
  const words = plain(fullName(pupil)).split(" ").filter(Boolean);
  return { given: plain(pupil.given), family: plain(pupil.family), words, id: pupil.externalId };
}

type Test = (a: Keys, b: Keys) => boolean;

const sameName: Test = (a, b) => a.words.join(" ") === b.words.join(" ");
const sameWords: Test = (a, b) => [...a.words].sort().join(" ") === [...b.words].sort().join(" ");
const sameId: Test = (a, b) => a.id !== undefined && a.id === b.id;
/** Excel drops leading zeros when it saves a list again. */
const likeId: Test = (a, b) =>
  a.id !== undefined && fold(a.id).replace(/^0+/, "") === (b.id && fold(b.id).replace(/^0+/, ""));
/** An id alone is not enough: it may be a row number, or another system's. */
const shareWord: Test = (a, b) => a.words.some((word) => b.words.includes(word));
/** "Mia" and "Mia B." may both be Mia Brown, and so may Mia Rose Brown. */
const shortFor: Test = (a, b) => a.given === b.given && a.family.length <= 1 && b.family.startsWith(a.family);
const lacksMiddle: Test = (a, b) =>
  a.words.length > 1 && a.words[0] === b.words[0] && a.words.every((word) => b.words.includes(word));
const mayBeSame: Test = (a, b) =>
  (!a.id || !b.id) && (shortFor(a, b) || shortFor(b, a) || lacksMiddle(a, b) || lacksMiddle(b, a));

/** The surest first. */
const TESTS: Test[] = [
  (a, b) => sameId(a, b) && sameName(a, b),
  (a, b) => likeId(a, b) && sameWords(a, b),
  sameName,
  (a, b) => likeId(a, b) && shareWord(a, b),
  sameWords,
];

/** For each listed pupil, the known pupil who is the same child, if any. */
export function matchPupils<Known extends KnownPupil>(
  listed: readonly ListedPupil[],
  known: readonly Known[],
): (Known | undefined)[] {
  const rows = listed.map((pupil) => ({ keys: keysOf(pupil), match: undefined as Known | undefined }));
  // Each name of a pupil can be claimed once, so two Mias in a list are two pupils.
  const free = new Set([
    ...known.map((pupil) => ({ pupil, keys: keysOf(pupil), current: true })),
    ...known.flatMap((pupil) => pupil.listedAs.map((was) => ({ pupil, keys: keysOf(was), current: false }))),
  ]);
  for (const test of TESTS) {
    for (const row of rows) {
      const found = row.match ? undefined : [...free].find(({ keys }) => test(row.keys, keys));
      if (!found) continue;
      row.match = found.pupil;
      free.delete(found);
    }
  }
  // Part of a name counts only when it fits one pupil and one row.
  const open = rows.filter(({ match }) => !match);
  const unclaimed = [...free].filter(
    ({ pupil, current }) => current && rows.every(({ match }) => match !== pupil),
  );
  for (const row of open) {
    const [only, second] = unclaimed.filter(({ keys }) => mayBeSame(row.keys, keys));
    if (only && !second && open.every((other) => other === row || !mayBeSame(other.keys, only.keys))) {
      row.match = only.pupil;
    }
  }
  return rows.map(({ match }) => match);
}

/** Across classes, namesakes are common, so both the id and the name must agree. */
export function isSameChild(a: ListedPupil, b: ListedPupil): boolean {
  return likeId(keysOf(a), keysOf(b)) && a.family !== "" && sameName(keysOf(a), keysOf(b));
}
