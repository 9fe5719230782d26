import { decode } from "./decode";
import { readDelimited } from "./delimited";
import { LIMITS, RosterError } from "./refusal";
import type { Sheet } from "./sheet";
import { unzip } from "./unzip";
import { readWorkbook } from "./workbook";

const SIGNATURES: [RegExp, string][] = [
  [/^\s*%PDF-/, "PDF"],
  [/^\x89PNG/, "PNG"],
  [/^\xff\xd8\xff/, "JPEG"],
  [/^GIF8[79]a/, "GIF"],
  [/^RIFF.{4}WEBP/s, "WebP"],
  [/^.{4}ftyp(hei|mif)/s, "HEIC"],
  [/^\{\\rtf/, "RTF"],
  [/^PK.{28}mimetypeapplication\/vnd\.oasis/s, "OpenDocument"],
];
const MARKUP: [RegExp, string][] = [
  [/^\s*<(!doctype|html|head|meta|table)\b/i, "HTML"],
  [/^\s*<\?xml/, "XML"],
  [/^\s*(\{\s*["}]|\[\s*[[{"\]])/, "JSON"],
];
const LIST_IN_ZIP = /^(?!__MACOSX).*\.(csv|tsv)$/i;
const WANTED_IN_ZIP = /^xl[/\\].*\.(xml|rels)$|^word\/document\.xml$|^Index\/Document\.iwa$|\.(csv|tsv)$/i;

function refuseFormats(start: string, formats: [RegExp, string][]): void {
  const format = formats.find(([signature]) => signature.test(start));
  if (format) throw new RosterError("format", format[1]);
}

export function refuseIfTooLarge(byteCount: number): void {
  if (byteCount > LIMITS.megabytes * 2 ** 20) throw new RosterError("tooLarge");
}

/** Reads pasted text, or a text file once it is decoded. */
export function readText(text: string, name = ""): Sheet {
  refuseIfTooLarge(text.length);
  refuseFormats(text.slice(0, 200), MARKUP);
  return readDelimited(text, name);
}

function readTextFile(bytes: Uint8Array, name: string, chosenEncoding?: string): Sheet {
  const { text, encoding } = decode(bytes, chosenEncoding);
  return { ...readText(text, name), encoding };
}

/** A workbook, or the bundle of CSV files that OneRoster and School Data Sync come as. */
function readZip(bytes: Uint8Array, encoding?: string): Sheet[] {
  const parts = unzip(bytes, WANTED_IN_ZIP);
  if (parts.has("xl/workbook.xml")) return readWorkbook(parts);
  if (parts.has("word/document.xml")) throw new RosterError("format", "Word");
  if (parts.has("Index/Document.iwa")) throw new RosterError("format", "Numbers, Pages");
  const lists = [...parts].filter(([path]) => LIST_IN_ZIP.test(path));
  if (lists.length === 0)
    throw parts.size > 0 ? new RosterError("damaged") : new RosterError("format", "ZIP");
  if (lists.length > LIMITS.sheets) throw new RosterError("tooManySheets");
  refuseIfTooLarge(lists.reduce((size, [, list]) => size + list.length, 0));
  return lists.map(([path, list]) => readTextFile(list, path.slice(path.lastIndexOf("/") + 1), encoding));
}

/** The sheets of a file that hold something. Its contents say what kind it is, since names often mislead. */
export function readFile(bytes: Uint8Array, fileName: string, encoding?: string): Sheet[] {
  refuseIfTooLarge(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  refuseFormats(start, SIGNATURES);
  if (start.startsWith("\xd0\xcf\x11\xe0")) throw new RosterError("oldWorkbook");
  const isZip = start.startsWith("PK\x03\x04");
  const sheets = isZip ? readZip(bytes, encoding) : [readTextFile(bytes, fileName, encoding)];
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new RosterError("empty");
  return filled;
}
