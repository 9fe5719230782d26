// Runs in the browser, so that a school's export never leaves the teacher's computer.
import type { Entry } from "./entries";
import { readFile } from "./files";
import { readBestSheet, type Question } from "./reading";
import { RosterError } from "./refusal";

export { ENCODINGS } from "./decode";
export type { Entry } from "./entries";
export { readFile, readText, refuseIfTooLarge } from "./files";
export { FIELDS, type Field, type Layout } from "./layout";
export { readBestSheet, readSheet, type Question, type Reading } from "./reading";
export { LIMITS, RosterError, type Cause } from "./refusal";
export type { Sheet } from "./sheet";

export interface Roster {
  pupils: Entry[];
  /** Teachers, leavers and rows such as "Points Possible", each with the reason. */
  leftOut: Entry[];
  questions: Question[];
}

/**
 * The pupils in a class list, in the file's order. `companions` are the export's other files, such as
 * roles.csv. Rejects with a `RosterError`, which names the cause.
 */
export async function readRoster(
  bytes: Uint8Array,
  fileName: string,
  companions: readonly { bytes: Uint8Array; fileName: string }[] = [],
): Promise<Roster> {
  const files = [{ bytes, fileName }, ...companions];
  const reading = readBestSheet(files.flatMap((file) => readFile(file.bytes, file.fileName)));
  if (!reading || reading.problem) return Promise.reject(new RosterError(reading?.problem ?? "empty"));
  return {
    pupils: reading.entries.filter(({ leftOut }) => !leftOut),
    leftOut: reading.entries.filter(({ leftOut }) => leftOut),
    questions: reading.questions,
  };
}
