import { fold, fullName, MAX_ID_LENGTH, MAX_NAME_LENGTH, type ListedPupil } from "./names";
import {
  bareName,
  canBeName,
  hasLeft,
  isAdultName,
  isLabel,
  looksLikeTitle,
  readId,
  readRole,
} from "./cells";
import type { Companions } from "./companions";
import type { Field, Fields, Layout } from "./layout";
import type { Rows, Sheet } from "./sheet";
import { splitName } from "./split-name";

type LeftOut = "adult" | "left" | "label" | "tooLong";

/** One person in a sheet. Those who do not seem to be pupils are kept, so that the teacher can overrule. */
export interface Entry extends ListedPupil {
  classes: string[];
  leftOut?: LeftOut;
}

type Read = (field: Field) => string;

/** In a typed list, a line with no comma holds a whole name. */
function nameOf(read: Read, isTyped: boolean): ListedPupil | undefined {
  const [given, family] = [read("given"), read("family")];
  if (given && family) return { given, family };
  const whole = read("full") || read("fullReversed");
  if (whole) return splitName(whole, !read("full"));
  const only = given || family;
  if (!only) return undefined;
  return isTyped ? splitName(only) : { given: only, family: "" };
}

function oddity(name: ListedPupil, isAlone: boolean): LeftOut | undefined {
  if (Math.max(name.given.length, name.family.length) > MAX_NAME_LENGTH) return "tooLong";
  const whole = fullName(name);
  if (isAdultName(whole) || /^(?:mrs?|ms|miss)\.?$/i.test(name.family)) return "adult";
  return isLabel(whole) || (isAlone && /[\d:]/.test(whole) && looksLikeTitle(whole)) ? "label" : undefined;
}

/** Where names stand side by side, they are put into one column. */
function onePupilARow(rows: Rows, { fields, everyCell }: Layout): { rows: Rows; fields: Fields } {
  if (everyCell) {
    const names = rows.flat().flatMap((cell) => cell.split(/(?:^| )(?:and|&) /));
    return { rows: names.map((name) => [name.replace(/(\p{Ll}{2})\.$/u, "$1")]), fields: ["full"] };
  }
  const whole = fields.find((field) => field?.startsWith("full"));
  const blocks = fields.flatMap((field, column) => (whole && field === whole ? [column] : []));
  if (blocks.length < 2) return { rows, fields };
  return { rows: blocks.flatMap((column) => rows.map((row) => [row[column] ?? ""])), fields: [whole] };
}

/** School systems repeat a pupil for each class or contact. Without an id, two Mias are two pupils. */
function withoutRepeats(entries: Entry[]): Entry[] {
  const seen = new Map<string, { entry: Entry; classes: Set<string> }>();
  entries.forEach((entry, index) => {
    const key = entry.externalId
      ? `${entry.externalId}\n${fold(fullName(entry))}\n${entry.leftOut}`
      : `${index}`;
    const first = seen.get(key) ?? { entry, classes: new Set() };
    for (const name of entry.classes) first.classes.add(name);
    seen.set(key, first);
  });
  return [...seen.values()].map(({ entry, classes }) => ({ ...entry, classes: [...classes] }));
}

export function readEntries(sheet: Sheet, layout: Layout, companions: Companions): Entry[] {
  const { rows, fields } = onePupilARow(sheet.rows.slice(layout.firstRow), layout);
  const headings = layout.header === undefined ? undefined : sheet.rows[layout.header];
  const isStaffList =
    /^(?:teachers?|staff)\b/i.test(sheet.name) &&
    headings?.some((cell) => /^(?:teacher|staff).?(?:number|id)$/i.test(cell));
  const used = fields.flatMap((field, column) => (field ? [{ field, column }] : []));
  const reader =
    (row: string[]): Read =>
    (wanted) => {
      const cells = used.filter(({ field }) => field === wanted).map(({ column }) => row[column] ?? "");
      if (!/^(given|family|full)/.test(wanted)) return cells[0] ?? "";
      return cells.map(bareName).filter(canBeName).join(" ");
    };
  const rolesAreKnown = rows.some((row) => readRole(reader(row)("role")) === "pupil");
  const headerName = headings && nameOf(reader(headings), false);

  // Gradebooks label their "Date" and "Points" rows in the family name column, in the teacher's language.
  const firstPupil =
    headings && fields.includes("given")
      ? rows.findIndex((row) => reader(row)("given") || reader(row)("full"))
      : 0;

  const entries = rows.flatMap((row, at): Entry[] => {
    const read = reader(row);
    const name = nameOf(read, !headings && sheet.typed === true);
    // Printed reports repeat their headings on every page.
    if (!name?.given || (headerName && fullName(name) === fullName(headerName))) return [];
    const id = readId(read("id"));
    const role = read("role");
    const isAdult = role
      ? readRole(role) === "adult" || (rolesAreKnown && readRole(role) !== "pupil")
      : id !== undefined && companions.pupilIds?.has(id) === false;
    const isAlone = row.filter(Boolean).length === 1;
    let leftOut = oddity(name, isAlone);
    if (at < firstPupil) leftOut ??= "label";
    if (isAdult || isStaffList) leftOut ??= "adult";
    if (hasLeft(read("status"))) leftOut ??= "left";
    const classes = companions.classesOf.get(id ?? "") ?? [read("group")].filter(Boolean);
    return [
      {
        ...name,
        ...(id && id.length <= MAX_ID_LENGTH && { externalId: id }),
        classes,
        ...(leftOut && { leftOut }),
      },
    ];
  });
  return withoutRepeats(entries);
}
