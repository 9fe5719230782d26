import Papa from "papaparse";
import { findHeader } from "./header";
import { LIMITS, RosterError } from "./refusal";
import { addRow, share, type Rows, type Sheet } from "./sheet";

/** A comma comes after the others because it is also found inside cells: "Brown, Mia". */
const SEPARATORS = ["\t", ";", "|", ",", "，", "、", "،"];

/** Parses until a misplaced quotation mark, and says whether it reached the end. */
function parseInto(rows: Rows, text: string, delimiter: string): boolean {
  let sound = true;
  // Papa Parse takes a quotation mark after a space for a letter.
  const paddedQuotes = new RegExp(
    `(^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,99}") *(?=[${delimiter}]|$)`,
    "gm",
  );
  Papa.parse<string[]>(text.replace(paddedQuotes, "$1$2"), {
    delimiter,
    newline: "\n",
    step({ data, errors }, parser) {
      sound = errors.length === 0;
      if (sound) addRow(rows, data);
      else parser.abort();
    },
  });
  return sound;
}

function parse(text: string, separator: string): Rows {
  const whole: Rows = [];
  if (parseInto(whole, text, separator)) return whole;
  // One line such as `"Bobby" Smith` must not swallow the lines after it.
  const rows: Rows = [];
  for (const line of text.split("\n")) {
    if (line.includes('"') && parseInto(rows, line, separator)) continue;
    if (line.split('"').length % 2 === 0) throw new RosterError("openQuote", line.slice(0, 40));
    addRow(rows, line.split(separator));
  }
  return rows;
}

function findSeparator(text: string): string {
  const start = text.slice(0, 30_000);
  let best = { separator: ",", score: 0 };
  for (const separator of SEPARATORS.filter((candidate) => start.includes(candidate))) {
    const { data } = Papa.parse<string[]>(start, { delimiter: separator, newline: "\n", preview: 60 });
    const rows = data.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
    const header = findHeader(rows);
    const headings =
      header && (rows[header.row]?.length ?? 0) > 1 ? header.headings.filter(Boolean).length : 0;
    const score = 2 * headings + (share(rows, (row) => row.length > 1) >= 0.5 ? 1 : 0);
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

/** Drops empty lines, and refuses what is past the limits before any slow work is done on it. */
function filledLines(source: string): string {
  const lines: string[] = [];
  for (const [line] of source.replace(/^\ufeff/, "").matchAll(/[^\r\n\v\f\u0085\u2028\u2029]+/g)) {
    if (line.length > LIMITS.lineLength) throw new RosterError("lineTooLong");
    if (/[^\s,;]/.test(line)) lines.push(line);
    // A row may hold a cell of several lines, such as an address.
    if (lines.length > 4 * LIMITS.rows) throw new RosterError("tooManyRows");
  }
  return lines.join("\n");
}

/** Reads CSV, TSV or a typed list. */
export function readDelimited(source: string, name: string): Sheet {
  const lines = filledLines(source);
  const hint = /^"?sep=([^\w\n"\\\]^])"?[,;\t]*(?:\n|$)/i.exec(lines);
  let text = lines.slice(hint?.[0].length ?? 0);
  // A numbered list that has lost its line breaks: "1. Mia 2. Ben".
  if (/^1[.)] [^\n]{1,200} 2[.)] [^\n]*\n?$/.test(text)) text = text.replace(/,? (?=\d{1,3}[.)] )/g, "\n");
  const separator = hint?.[1] ?? findSeparator(text);
  const typed = /[,，、،]/.test(separator) && !/,[^\s,]/.test(text);
  // The comma in "Martin King, Jr." parts nothing.
  if (typed) text = text.replace(/, (?=(?:Jr|Sr|II|III|IV)\b)/g, " ");
  return { name, rows: parse(text, separator), typed };
}
