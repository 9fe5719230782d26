import Papa from "papaparse";
import type { Cell, Sheet } from "./sheet";

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";

/** Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_LEFT_ALONE = [
  /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/,
  /^[\d\s/.,:%()$£€-]+$/,
  /^\d+(e[+-]?\d+|\s*[ap]m?)$/i,
  new RegExp(`^(\\d+[\\s/.-]*${MONTH}[\\d\\s/.-]*|${MONTH}[\\s/.-]*\\d[\\d\\s/.,-]*)$`, "i"),
  /^(true|false)$/i,
];

function fieldOf(cell: Cell): string | number | null {
  if (typeof cell === "string") return NOT_LEFT_ALONE.some((rule) => rule.test(cell)) ? `'${cell}` : cell;
  if (cell === null || typeof cell === "number") return cell;
  return "day" in cell ? cell.day : cell.time;
}

/** Excel expects semicolons wherever the decimal mark is a comma, and needs the byte-order mark to read UTF-8. */
export async function* writeCsv({ header, pages }: Sheet, delimiter: "," | ";"): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  // Quoting both separators keeps a name in one cell even in an Excel that expects the other.
  const quotes = (field: unknown): boolean => typeof field === "string" && /[,;\t]/.test(field);
  const lines = (rows: Cell[][]): string =>
    `${Papa.unparse(
      rows.map((row) => row.map(fieldOf)),
      { delimiter, quotes },
    )}\r\n`;
  yield encoder.encode(`\uFEFF${lines([header])}`);
  for await (const rows of pages) if (rows.length > 0) yield encoder.encode(lines(rows));
}
