/** Text, a whole number, a day ("2026-03-29"), a time of day ("09:05:30"), or nothing. No decimals: their mark differs by country. */
export type Cell = string | number | { day: string } | { time: string } | null;

export interface Sheet {
  name: string;
  header: string[];
  /** The rows, a few at a time, so that a year of answers is never in memory at once. */
  pages: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
}
