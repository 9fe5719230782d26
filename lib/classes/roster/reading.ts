import { needsRoles, readCompanions } from "./companions";
import { readEntries, type Entry } from "./entries";
import { guessLayout, type Layout } from "./layout";
import type { Cause } from "./refusal";
import type { Sheet } from "./sheet";

/** What the teacher should check before saving. */
export type Question = "order" | "roles" | "encoding";

export interface Reading {
  sheet: Sheet;
  layout: Layout;
  entries: Entry[];
  questions: Question[];
  /** Why there are no pupils. Correcting the layout may put it right. */
  problem?: Cause;
}

/** Reads one of several sheets. The others may give its people's roles and classes. */
export function readSheet(sheets: readonly Sheet[], sheet: Sheet, layout = guessLayout(sheet)): Reading {
  const has = (...fields: Layout["fields"]): boolean => layout.fields.some((field) => fields.includes(field));
  if (!layout.everyCell && !has("given", "full", "fullReversed")) {
    const isBare = layout.header !== undefined && layout.firstRow >= sheet.rows.length;
    const problem = has("family") ? "noGivenNames" : isBare ? "noPupils" : "noNames";
    return { sheet, layout, entries: [], questions: [], problem };
  }
  const companions = readCompanions(sheets.filter((other) => other !== sheet));
  const entries = readEntries(sheet, layout, companions);
  const questions: Question[] = [];
  if (layout.unsure) questions.push("order");
  if (needsRoles(sheet, companions)) questions.push("roles");
  if (sheet.encoding) questions.push("encoding");
  const problem = entries.every(({ leftOut }) => leftOut) ? "noPupils" : undefined;
  return { sheet, layout, entries, questions, problem };
}

/** A sheet with pupils beats one without, and headed columns beat a guess. An export's list of schools has a "name". */
function promise({ name, rows }: Sheet, { header, fields, everyCell }: Layout): number {
  if (!everyCell && !fields.some((field) => /^(given|full)/.test(field ?? ""))) return 0;
  if (
    /^(teachers?|staff|parents?|guardians?|contacts?|orgs|schools?|read ?me|notes|instructions)\b/i.test(name)
  )
    return 1;
  return header === undefined ? 2 + Math.min(rows.length, 5) / 10 : 3;
}

/** Reads the sheet likeliest to be the class list: the first, among equals. */
export function readBestSheet(sheets: readonly Sheet[]): Reading | undefined {
  const [best] = sheets
    .map((sheet) => ({ sheet, layout: guessLayout(sheet) }))
    .sort((a, b) => promise(b.sheet, b.layout) - promise(a.sheet, a.layout));
  return best && readSheet(sheets, best.sheet, best.layout);
}
