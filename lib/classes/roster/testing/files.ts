import { strToU8, zipSync } from "fflate";
import { readRoster } from "..";

/** Each pupil as "given/family". */
export async function namesIn(file: string | Uint8Array, fileName = "list.csv") {
  const { pupils } = await readRoster(typeof file === "string" ? strToU8(file) : file, fileName);
  return pupils.map(({ given, family }) => `${given}/${family}`);
}

const escape = (text: string) => text.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function sheetXml(rows: string[][]) {
  const cell = (text: string) => `<c t="inlineStr"><is><t>${escape(text)}</t></is></c>`;
  return rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
}

/** The least that is a workbook. Each sheet is the XML of its rows; one named "hidden" is hidden. */
export function workbook(sheets: Record<string, string>, sharedStrings = "") {
  const names = Object.keys(sheets);
  const state = (name: string) => (name === "hidden" ? "hidden" : "visible");
  const listed = names.map((name, at) => `<sheet name="${name}" state="${state(name)}" r:id="r${at}"/>`);
  const links = names.map((_, at) => `<Relationship Id="r${at}" Target="worksheets/${at}.xml"/>`);
  const parts = [
    ...names.map((name, at) => [
      `xl/worksheets/${at}.xml`,
      `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
    ]),
    ["xl/workbook.xml", `<workbook><sheets>${listed.join("")}</sheets></workbook>`],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${links.join("")}</Relationships>`],
    ["xl/sharedStrings.xml", `<sst>${sharedStrings}</sst>`],
  ];
  return zipOf(Object.fromEntries(parts));
}

export function zipOf(files: Record<string, string>) {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), { mtime: "2026-01-01" });
}
