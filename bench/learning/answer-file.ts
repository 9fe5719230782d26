import iconv from "iconv-lite";
import Papa from "papaparse";

/** One first try at a sum, from a file. */
export interface RealAnswer {
  learner: string;
  /** 1, 2, 3… over that learner's sittings. */
  day: number;
  addends: number[];
  typed: number;
}

export const LARGEST_FILE_BYTES = 50_000_000;

const NEEDED = ["learner", "day", "a", "b", "answer"];
const ADDENDS = ["a", "b", "c", "d", "e", "f"];
const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLE_LINES = 20;

function decode(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes);
  const isWide = buffer.subarray(0, 200).includes(0);
  const text = iconv.decode(buffer, isWide ? "utf-16" : "utf-8");
  return !isWide && text.includes("\uFFFD") ? iconv.decode(buffer, "windows-1252") : text;
}

function findHeader(lines: readonly string[]): { at: number; delimiter: string; names: string[] } {
  for (const [at, line] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = cellsOf(line, delimiter).map((name) => name.toLowerCase());
      if (!NEEDED.every((name) => names.includes(name))) continue;
      const twice = [...NEEDED, ...ADDENDS].find((name) => names.indexOf(name) !== names.lastIndexOf(name));
      if (twice) throw new Error(`Line ${at + 1} names the column "${twice}" twice.`);
      return { at, delimiter, names };
    }
  }
  throw new Error(
    `No line near the top names the columns ${NEEDED.join(", ")}. Is this a CSV file of answers?`,
  );
}

function cellsOf(line: string, delimiter: string): string[] {
  return (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((cell) => cell.trim());
}

/** Spreadsheets may write 7 as 7.0 or 7,00. Three zeros could be a thousand, and are refused. */
function wholeNumber(cell: string, column: string, line: number): number {
  const digits = /^\+?(\d{1,15})(?:[.,]00?)?$/.exec(cell)?.[1];
  if (digits === undefined)
    throw new Error(`Line ${line}: "${column}" must be a whole number, but is "${cell}".`);
  return Number(digits);
}

/** Reads a CSV file with the columns learner, day, a, b and answer. Further addends go in c to f. */
export function readAnswers(bytes: Uint8Array): RealAnswer[] {
  const lines = decode(bytes)
    .normalize("NFKC")
    .split(/\r\n|\r|\n/);
  const { at, delimiter, names } = findHeader(lines);
  const { data, errors } = Papa.parse<string[]>(lines.slice(at + 1).join("\n"), { delimiter, newline: "\n" });
  if (errors[0]) throw new Error(`Line ${at + 2 + (errors[0].row ?? 0)}: ${errors[0].message}.`);

  const answers = data.flatMap((cells, index): RealAnswer[] => {
    const line = at + 2 + index;
    const cell = (column: string): string => cells[names.indexOf(column)]?.trim() ?? "";
    if (cells.every((one) => one.trim() === "")) return [];
    if (cells.slice(names.length).some((one) => one.trim() !== "")) {
      throw new Error(`Line ${line} has more cells than there are columns.`);
    }
    if (cell("learner") === "") throw new Error(`Line ${line}: "learner" is empty.`);
    const number = (column: string): number => wholeNumber(cell(column), column, line);
    const addends = ADDENDS.filter((column) => NEEDED.includes(column) || cell(column) !== "").map(number);
    return [{ learner: cell("learner"), day: number("day"), addends, typed: number("answer") }];
  });
  if (answers.length === 0) throw new Error("The file names its columns, but holds no answers.");
  return answers;
}
