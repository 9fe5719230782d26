import { isAdultName, looksLikeName, looksLikeTitle, readRole } from "./cells";
import { isCommonGivenName } from "./given-names";
import { findHeader, type Header } from "./header";
import { isNameHeading, isSomeoneElses, keyOf, type Kind } from "./headings";
import { hasCommonGivenNames, inferFields, wholeNameField } from "./infer";
import { columnOf, share, widthOf, type Rows, type Sheet } from "./sheet";

export const FIELDS = ["given", "family", "full", "fullReversed", "id", "group", "role", "status"] as const;
export type Field = (typeof FIELDS)[number];
export type Fields = (Field | undefined)[];

/** How to read a sheet. It starts as a guess, and the teacher can correct it. */
export interface Layout {
  /** The row of headings, if there is one. */
  header?: number;
  /** Rows above this are titles or headings. */
  firstRow: number;
  /** What each column holds. */
  fields: Fields;
  /** Each cell is a pupil, as in "Mia, Ben, Noor". `fields` is then not used. */
  everyCell: boolean;
  /** Nothing in the sheet says which name comes first, so the preview asks. */
  unsure: boolean;
}

/** Enough rows to judge a column by. */
const SAMPLE = 300;

function fieldsFromHeader({ headings }: Header, titles: string[], body: Rows): Fields {
  const fields: Fields = Array.from({ length: Math.max(headings.length, widthOf(body)) }, () => undefined);
  const columnsOf = (kind: Kind): number[] =>
    headings
      .flatMap((heading, column) => (heading?.kind === kind ? [{ column, rank: heading.rank }] : []))
      .filter(({ column }) => body.some((row) => row[column]))
      .sort((a, b) => a.rank - b.rank)
      .map(({ column }) => column);
  const assign = (column: number | undefined, field: Field): void => {
    if (column !== undefined) fields[column] = field;
  };
  const holdsNames = (column: number): boolean => share(columnOf(body, column), looksLikeName) >= 0.5;

  let [given] = columnsOf("given");
  let [family] = columnsOf("family");
  // A column headed "Student" may hold numbers.
  const [name] = columnsOf("name").filter(holdsNames);
  const part = given ?? family;
  if (name !== undefined && part !== undefined && (given === undefined || family === undefined)) {
    const isWhole = share(body, (row) => row[name]?.split(/[ ,]+/).includes(row[part] ?? "") ?? false) > 0.5;
    if (!isWhole) [given, family] = [given ?? name, family ?? name];
  }
  const [reversed] = columnsOf("fullReversed");
  const whole =
    reversed ?? [name, ...columnsOf("full").filter(holdsNames)].find((column) => column !== undefined);
  if (whole === undefined || (given !== undefined && family !== undefined)) {
    assign(given, "given");
    assign(
      family,
      given === undefined && body.some((row) => row[family ?? 0]?.includes(",")) ? "full" : "family",
    );
    for (const column of columnsOf("familyPart")) assign(column, "family");
    const hasOnlyWhole = (row: string[]): boolean =>
      Boolean(row[whole ?? -1] && !row[given ?? -1] && !row[family ?? -1]);
    if (body.some(hasOnlyWhole)) assign(whole, "full");
  } else if (
    whole === headings.length - 1 &&
    share(body, (row) => looksLikeName(row[whole + 1] ?? "")) > 0.8
  ) {
    // "Brown, Mia" without quotation marks has spilled into a column with no heading.
    assign(whole, "family");
    assign(whole + 1, "given");
  } else {
    const field = whole === reversed ? "fullReversed" : wholeNameField(columnOf(body, whole));
    // A long list may be printed in blocks side by side, each under the same heading.
    const blockOf = (column: number): string => keyOf(titles[column] ?? "").replace("girls", "boys");
    headings.forEach((heading, column) => {
      if (isNameHeading(heading) && blockOf(column) === blockOf(whole)) assign(column, field);
    });
  }
  for (const field of ["id", "group", "role", "status"] as const) assign(columnsOf(field)[0], field);
  return fields;
}

/** A column of "student" and "teacher" is a column of roles, whatever its heading. */
function withRoles(fields: Fields, body: Rows): Fields {
  if (fields.includes("role")) return fields;
  const found = fields.findIndex((field, column) => {
    const cells = columnOf(body, column);
    if (
      (field && field !== "group" && field !== "status") ||
      !cells.some((cell) => readRole(cell) === "pupil")
    ) {
      return false;
    }
    return share(cells, (cell) => !/[\d@]/.test(cell) && readRole(cell) !== undefined) >= 0.8;
  });
  return fields.map((field, column) => (column === found ? "role" : field));
}

function countTitles({ rows, typed }: Sheet): number {
  const filled = (row: string[]): number => row.filter(Boolean).length;
  const isTable = !typed && share(rows.slice(0, SAMPLE), (row) => filled(row) > 1) > 0.6;
  const isTitle = (row: string[]): boolean => {
    const first = row.find(Boolean) ?? "";
    if (filled(row) > 2 && !first.endsWith(":")) return false;
    return (
      looksLikeTitle(first) ||
      isAdultName(first) ||
      (isTable && filled(row) === 1 && !isCommonGivenName(first) && (first.includes(" ") || !row[0]))
    );
  };
  const count = rows.findIndex((row) => !isTitle(row));
  return count < 0 ? rows.length : count;
}

/** Words over a column of numbers are headings, even in a language that is not known here. */
function startsWithHeadings([first = [], ...body]: Rows): boolean {
  const isCoded = (cell: string): boolean => /[\d@]/.test(cell);
  if (first.some((cell) => isCoded(cell) || isCommonGivenName(cell.split(" ", 1)[0] ?? ""))) return false;
  return first.some((cell, at) => cell && share(columnOf(body, at), isCoded) > 0.9);
}

export function guessLayout(sheet: Sheet): Layout {
  const bodyFrom = (row: number): Rows => sheet.rows.slice(row, row + SAMPLE);
  const header = findHeader(sheet.rows);
  let firstRow = header ? header.row + 1 : countTitles(sheet);
  // A lone "Pupils" above wider rows is a title.
  const isTitle = header?.headings.length === 1 && widthOf(bodyFrom(firstRow)) > 1;
  if (header && !isTitle) {
    const body = bodyFrom(firstRow);
    const fields = withRoles(fieldsFromHeader(header, sheet.rows[header.row] ?? [], body), body);
    const layout = { header: header.row, firstRow, fields, everyCell: false, unsure: false };
    if (header.headings.some(isNameHeading)) {
      const reordered = fields.some(
        (field, at) => field === "fullReversed" && header.headings[at]?.kind !== field,
      );
      return { ...layout, unsure: reordered };
    }
    // Names may yet stand under a heading that is not known here, or under none.
    const unknown = body.map((row) => row.map((cell, at) => (header.headings[at] ? "" : cell)));

    const headings = sheet.rows[header.row] ?? [];
    const candidates = unknown.map((row) =>
      row.map((cell, at) =>
        isSomeoneElses(headings[at] ?? "") || readRole(headings[at] ?? "") === "adult" ? "" : cell,
      ),
    );
    if (!hasCommonGivenNames(candidates)) return layout;
    const inferred = inferFields(candidates, false).fields;
    return { ...layout, fields: fields.map((field, at) => field ?? inferred[at]), unsure: true };
  }
  const hasHeadings = !header && startsWithHeadings(bodyFrom(firstRow));
  if (hasHeadings) firstRow++;
  const body = bodyFrom(firstRow);
  const inferred = inferFields(body, sheet.typed ?? false);
  if (!hasHeadings || sheet.rows[firstRow - 1]?.length === 1)
    return { ...inferred, fields: withRoles(inferred.fields, body), firstRow };
  const fields = hasCommonGivenNames(body) ? inferred.fields : inferred.fields.map(() => undefined);
  return { header: firstRow - 1, firstRow, fields: withRoles(fields, body), everyCell: false, unsure: true };
}
