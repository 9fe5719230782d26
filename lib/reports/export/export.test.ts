import { buffer } from "node:stream/consumers";
import Papa from "papaparse";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { attachment } from "./attachment";
import { writeCsv } from "./csv";
import { writeXlsx } from "./xlsx";

const PLAIN = [
  "Zoë Nguyễn",
  "李明",
  "O'Neil",
  'Mia "B"; C, D',
  "<Tom> & Jo",
  "May",
  "April 🦊",
  "Sam 2",
  "5 + 6",
];
const RISKY = ["=1+1", "+Ann", "-Ben", "@Cy", " =A1", "3/4", "1-2", "007", "1e5", "May 5", "3 Mar", "TRUE"];

const sheetOf = (rows) => ({ name: "Pupils", header: ["Name", "Right", "Day", "Time"], pages: [rows, []] });

test.each([",", ";"] as const)(
  "CSV with %s keeps accents, and keeps text from becoming a formula or a date",
  async (delimiter) => {
    const rows = [...PLAIN, ...RISKY].map((name) => [name, 3, { day: "2026-03-29" }, null]);
    const bytes = await buffer(writeCsv(sheetOf(rows), delimiter));
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    const [header, ...read] = Papa.parse(bytes.toString(), { delimiter, skipEmptyLines: true }).data;
    expect(header).toEqual(["Name", "Right", "Day", "Time"]);
    expect(read).toEqual(
      [...PLAIN, ...RISKY.map((name) => `'${name}`)].map((name) => [name, "3", "2026-03-29", ""]),
    );
  },
);

test("a workbook holds text as text, numbers as numbers and days as dates", async () => {
  const names = [...PLAIN, ...RISKY];
  const rows = names.map((name) => [name, 0, { day: "2026-03-29" }, { time: "09:30:00" }]);
  const [, ...read] = await readSheet(await buffer(writeXlsx(sheetOf(rows))), { trim: false });
  expect(read.map((row) => row.slice(0, 3))).toEqual(names.map((name) => [name, 0, new Date("2026-03-29")]));
  expect(read[0][3].toISOString()).toContain("T09:30:00");
});

test("a failure part-way breaks the download, so that half a year never passes for the whole", async () => {
  async function* pages() {
    yield [["Ada"]];
    throw new Error("The database went away.");
  }
  await expect(buffer(writeXlsx({ ...sheetOf([]), pages: pages() }))).rejects.toThrow("went away");
  await expect(buffer(writeCsv({ ...sheetOf([]), pages: pages() }, ","))).rejects.toThrow("went away");
});

test("a class's name cannot break out of the file name", () => {
  expect(attachment('3/4 "É"\r\n.csv')).toBe(
    `attachment; filename="3_4 _____.csv"; filename*=UTF-8''3_4%20_%C3%89___.csv`,
  );
});
