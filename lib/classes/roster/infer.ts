import { bareName, canBeName, looksLikeName, looksLikeTitle, readRole } from "./cells";
import { isCommonGivenName } from "./given-names";
import type { Fields, Layout } from "./layout";
import { columnOf, share, widthOf, type Rows } from "./sheet";
import { isInCapitals } from "./split-name";

const wordsOf = (cell: string): string[] => bareName(cell).split(" ");
const startsGiven = (cell: string): boolean => isCommonGivenName(wordsOf(cell)[0] ?? "");
const endsGiven = (cell: string): boolean => isCommonGivenName(wordsOf(cell).at(-1) ?? "");
const hasWords = (cell: string): boolean => wordsOf(cell).length > 1;
const isSentence = (cell: string): boolean => wordsOf(cell).length > 6;
const NOT_A_NAME = /^(?:[mf]|male|female|boy|girl|true|false|yes|no|[yn]|active|inactive|present|absent)$/i;

export function hasCommonGivenNames(rows: Rows): boolean {
  return (
    share(rows, (row) => row.some((cell) => looksLikeName(cell) && (startsGiven(cell) || endsGiven(cell)))) >=
    0.15
  );
}

/** Whole names are read given name first, unless the common given names stand last. */
export function wholeNameField(cells: string[]): "full" | "fullReversed" {
  const plain = cells.filter((cell) => hasWords(cell) && !cell.includes(","));
  const [first, last] = [share(plain, startsGiven), share(plain, endsGiven)];
  return plain.length >= 2 && last >= 0.4 && last > 3 * first ? "fullReversed" : "full";
}

function holdsWholeNames(cells: string[]): boolean {
  if (share(cells, (cell) => cell.includes(",")) > 0.7) return true;
  return share(cells, hasWords) > 0.7 && share(cells, startsGiven) > 2 * share(cells, endsGiven);
}

function repeats(cells: string[]): boolean {
  return cells.length >= 3 && new Set(cells).size <= cells.length / 2;
}

function isListOfCells(rows: Rows, typed: boolean): boolean {
  const cells = rows.flat().filter(Boolean);
  const columns = Array.from({ length: widthOf(rows) }, (_, column) => columnOf(rows, column));
  const filled = columns.filter((column) => column.length > 0);
  if (filled.length < 2 || !cells.every((cell) => canBeName(cell) && !NOT_A_NAME.test(cell))) return false;
  if (share(cells, looksLikeName) < 0.6 || filled.some(repeats)) return false;
  if (rows.length === 1) {
    const [first = "", second = ""] = cells;
    if (cells.length > 2 || cells.every(hasWords) || cells.every(startsGiven)) return true;
    return typed && (startsGiven(first) || !startsGiven(second));
  }
  const runsOut = (rows.at(-1)?.length ?? 0) < filled.length - 1;
  if ((typed || runsOut) && share(rows, (row) => row.length > 2) >= 0.5) return true;
  const wideRows = rows.filter((row) => row.length > 1);
  const startGiven = (column: string[], at: number): boolean =>
    column.length === 0 || share(columnOf(wideRows, at), startsGiven) > 0.6;
  return filled.every(holdsWholeNames) || columns.every(startGiven);
}

/** Works out the columns of a sheet with no headings from what they hold. */
export function inferFields(rows: Rows, typed: boolean): Pick<Layout, "fields" | "everyCell" | "unsure"> {
  const columns = Array.from({ length: widthOf(rows) }, (_, at) => ({ at, cells: columnOf(rows, at) }));
  const fields: Fields = columns.map(() => undefined);
  if (typed && share(rows, (row) => row.some(isSentence)) > 0.5)
    return { fields, everyCell: false, unsure: false };
  const isMark = (cell: string): boolean =>
    columns.length > 1 && (NOT_A_NAME.test(cell) || (!hasWords(cell) && readRole(cell) !== undefined));
  const wordy = columns.filter(
    ({ cells }) =>
      // In a typed list, only some lines may be "Brown, Mia".
      (typed || cells.length >= rows.length / 2) &&
      share(cells, looksLikeName) >= 0.5 &&
      share(cells, isMark) < 0.8,
  );
  const varied = wordy.filter(({ cells }) => !repeats(cells));
  // Beside given names alone, a column that repeats is likelier to hold Kim and Nguyen than classes.
  const needsFamily =
    varied.length === 1 && rows.length <= 60 && varied.every(({ cells }) => share(cells, hasWords) < 0.5);
  const repeated = wordy.find(
    ({ cells }) => repeats(cells) && !cells.some((cell) => looksLikeTitle(cell) || /\d/.test(cell)),
  );
  const names = wordy.filter(
    (column) => varied.length === 0 || varied.includes(column) || (needsFamily && column === repeated),
  );
  const wholes = names.filter(({ cells }) => holdsWholeNames(cells));
  const parts = names.filter((column) => !wholes.includes(column));
  const isTypedPair = typed && names.length === 2 && wholes.length < 2 && names[1]?.at === 1;
  const everyCell = isListOfCells(rows, typed);

  const group = wordy.find((column) => !names.includes(column));
  if (group) fields[group.at] = "group";
  // The parts of a name stand together, so a far column of middle names is not one of them.
  const together = parts.filter(({ at }) => parts.some((other) => Math.abs(other.at - at) === 1));
  const pair = isTypedPair ? names : together.length > 0 && parts.length > 2 ? together : parts;
  if (pair.length < 2) {
    const whole = wholes[0] ?? parts[0];
    if (whole) fields[whole.at] = wholeNameField(whole.cells);
    return { fields, everyCell, unsure: !everyCell && fields.includes("fullReversed") };
  }
  // People type "Brown, Mia"; a spreadsheet more often has the given name first. Evidence outweighs both.
  const usual = pair[typed ? 1 : 0];
  const complete = rows.filter((row) => pair.every(({ at }) => row[at]));
  const givenness = ({ at }: { at: number }): number => {
    const cells = columnOf(complete, at);
    return share(cells, startsGiven) - share(cells, isInCapitals) + (at === usual?.at ? 0.15 : 0);
  };
  const ranked = [...pair].sort((a, b) => givenness(b) - givenness(a));
  const [given] = ranked;
  const family = ranked.find((column) => column !== given && givenness(column) < 0.2) ?? ranked.at(-1);
  if (given) fields[given.at] = "given";
  if (family) fields[family.at] = "family";
  return { fields, everyCell, unsure: !everyCell };
}
