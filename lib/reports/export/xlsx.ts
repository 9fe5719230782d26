import { PassThrough, Readable } from "node:stream";
import { ZipFile } from "yazl";
import type { Sheet } from "./sheet";
import { rowXml, SHEET_END, SHEET_PATH, sheetStart, workbookParts } from "./xlsx-parts";

async function* sheetXml({ header, pages }: Sheet): AsyncGenerator<string> {
  let number = 1;
  yield sheetStart(header);
  for await (const rows of pages) yield rows.map((row) => rowXml(row, ++number)).join("");
  yield SHEET_END;
}

/**
 * Streams a workbook, compressing it off the main thread. A writer that builds the whole workbook first would
 * hold up every game in the school while it worked through a year of answers.
 */
export function writeXlsx(sheet: Sheet): AsyncIterable<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const xml = Readable.from(sheetXml(sheet), { objectMode: false });
  xml.on("error", (error) => output.destroy(error));
  output.on("close", () => xml.destroy());
  for (const [path, part] of Object.entries(workbookParts(sheet.name)))
    zip.addBuffer(Buffer.from(part), path);
  zip.addReadStream(xml, `xl/${SHEET_PATH}`);
  zip.end();
  return output;
}
