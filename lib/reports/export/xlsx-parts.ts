import { daysBetween } from "../calendar";
import type { Cell } from "./sheet";

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** Positions in the `cellXfs` of STYLES. Formats 14 and 21 are the reader's own short date, and h:mm:ss. */
const STYLE = { header: 1, day: 2, time: 3, text: 4 };
const STYLES = `${XML}<styleSheet xmlns="${MAIN}">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="5"><xf/><xf fontId="1" applyFont="1"/><xf numFmtId="14" applyNumberFormat="1"/>
<xf numFmtId="21" applyNumberFormat="1"/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

function escaped(text: string): string {
  // XML cannot hold control characters at all.
  return text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function relations(targets: [type: string, target: string][]): string {
  const each = targets.map(
    ([type, target], index) =>
      `<Relationship Id="r${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `${XML}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

export const SHEET_PATH = "worksheets/sheet1.xml";

/** Every file of a workbook but its one sheet, by path. */
export function workbookParts(sheetName: string): Record<string, string> {
  const override = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}" ContentType="${TYPE}.${type}+xml"/>`;
  return {
    "[Content_Types].xml": [
      `${XML}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      override("workbook.xml", "sheet.main"),
      override("styles.xml", "styles"),
      override(SHEET_PATH, "worksheet"),
      "</Types>",
    ].join(""),
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `${XML}<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets><sheet name="${escaped(sheetName)}" sheetId="1" r:id="r1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations([
      ["worksheet", SHEET_PATH],
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": STYLES,
  };
}

function columnName(index: number): string {
  return (index < 26 ? "" : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

function cellXml(cell: Cell, place: string, textStyle: number): string {
  if (cell === null || cell === "") return "";
  if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
  if (typeof cell === "string") {
    return `<c r="${place}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
  }
  if ("day" in cell)
    return `<c r="${place}" s="${STYLE.day}"><v>${daysBetween("1899-12-30", cell.day)}</v></c>`;
  const seconds = cell.time.split(":").reduce((total, part) => total * 60 + Number(part), 0);
  return `<c r="${place}" s="${STYLE.time}"><v>${seconds / 86_400}</v></c>`;
}

/** Rows are numbered from 1, which is the header. */
export function rowXml(cells: Cell[], number: number): string {
  const style = number === 1 ? STYLE.header : STYLE.text;
  return `<row r="${number}">${cells.map((cell, index) => cellXml(cell, `${columnName(index)}${number}`, style)).join("")}</row>`;
}

/** Opens a sheet whose header stays in view, with columns wide enough for their headings. */
export function sheetStart(header: string[]): string {
  const columns = header.map(
    ({ length }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${Math.max(16, length + 3)}" customWidth="1"/>`,
  );
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  return `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews><cols>${columns.join("")}</cols><sheetData>${rowXml(header, 1)}`;
}

export const SHEET_END = "</sheetData></worksheet>";
