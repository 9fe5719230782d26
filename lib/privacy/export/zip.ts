import { PassThrough, Readable } from "node:stream";
import { ZipFile } from "yazl";
import { writeCsv } from "../../reports/export/csv";
import type { Sheet } from "../../reports/export/sheet";

/** Streams one CSV file for each sheet. Unlike a workbook, it has no limit on rows, and any program can read it. */
export function writeZip(sheets: Sheet[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  for (const sheet of sheets) {
    const csv = Readable.from(writeCsv(sheet, ","), { objectMode: false });
    csv.on("error", (error) => output.destroy(error));
    output.on("close", () => csv.destroy());
    zip.addReadStream(csv, `${sheet.name}.csv`);
  }
  zip.end();
  return output;
}
