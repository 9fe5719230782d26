import type { ListedPupil } from "./names";

const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
const FAMILY_FIRST_SCRIPT =
  /^[\p{sc=Han}\p{sc=Hangul}]+ [\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー]+$/u;

/** "DUPONT", but not the initials in "AJ Smith" or "Mia B". */
export function isInCapitals(word: string): boolean {
  return /\p{Lu}.*\p{Lu}.*\p{Lu}/u.test(word) && !/[\p{Ll}.]/u.test(word);
}

/** Parts a whole name. No word is dropped: whatever is not the given name stays in the family name. */
export function splitName(whole: string, familyFirst = false): ListedPupil {
  const parts = whole.split(/ ?[,，] ?/).filter(Boolean);
  const suffixes = parts.filter((part, at) => at > 0 && SUFFIX.test(part));
  const [first = "", ...rest] = parts.filter((part) => !suffixes.includes(part));
  const named = (given: string[], family: string[]): ListedPupil => ({
    given: given.join(" "),
    family: [...family, ...suffixes].join(" "),
  });
  if (rest.length > 0) return named(rest, [first]);

  const words = first.split(" ");
  // French lists put the family name first, in capitals: "LE GALL Marie Claire".
  const givenAt = words.findIndex((word) => /\p{Ll}/u.test(word));
  if (givenAt > 0 && words.slice(0, givenAt).some(isInCapitals)) {
    return named(words.slice(givenAt), words.slice(0, givenAt));
  }
  if (familyFirst || FAMILY_FIRST_SCRIPT.test(first)) return named(words.slice(-1), words.slice(0, -1));
  const familyAt = words.findIndex((word) => !/\p{Ll}/u.test(word));
  const cut = familyAt > 0 && words.slice(familyAt).some(isInCapitals) && !SUFFIX.test(words[familyAt] ?? "");
  return named(words.slice(0, cut ? familyAt : 1), words.slice(cut ? familyAt : 1));
}
