import fc from "fast-check";
import { strToU8 } from "fflate";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readRoster, RosterError } from ".";
import { pupilSchema } from "../schemas";
import { namesIn, sheetXml, workbook } from "./testing/files";

const SEED = { seed: 20 };

const syllable = fc.constantFrom(
  "zé",
  "Ło",
  "ngø",
  "O'",
  "-Lu",
  "ßa",
  "Жа",
  "λη",
  "علي",
  "נו",
  "शि",
  "𠮷",
  "민",
  "<&",
  '"q',
  "=z",
);
const word = fc.array(syllable, { minLength: 1, maxLength: 3 }).map((parts) => `K${parts.join("")}`);
const name = fc.array(word, { minLength: 1, maxLength: 2 }).map((words) => words.join(" "));
const pupils = fc.array(
  fc.record({ given: name, family: name, notes: fc.string({ unit: fc.constantFrom(...'a1 ,;\t\n"|') }) }),
  {
    minLength: 1,
    maxLength: 12,
  },
);
const saving = fc.record({
  columns: fc.shuffledSubarray(["given", "family", "notes"], { minLength: 3 }),
  headings: fc.constantFrom(
    { given: "First Name", family: "Last Name", notes: "Notes" },
    { given: "PRÉNOM*", family: "NOM*", notes: "Remarques" },
    { given: "nome", family: "sobrenome", notes: "" },
  ),
  title: fc.constantFrom([], [["Oak class"], []], [["Printed", "3 May"]]),
  delimiter: fc.constantFrom(",", ";", "\t"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  quotes: fc.boolean(),
  format: fc.constantFrom("utf8", "utf16le", "utf16be", "xlsx"),
  addBOM: fc.boolean(),
});

function save(list, { columns, headings, title, format, addBOM, ...csv }) {
  const rows = [...title, ...[headings, ...list].map((row) => columns.map((column) => row[column]))];
  return format === "xlsx"
    ? workbook({ Oak: sheetXml(rows) })
    : iconv.encode(Papa.unparse(rows, csv), format, { addBOM });
}

test("any class, saved in any way, is read back exactly", async () => {
  await fc.assert(
    fc.asyncProperty(pupils, saving, async (list, how) => {
      expect(await namesIn(save(list, how))).toEqual(list.map(({ given, family }) => `${given}/${family}`));
    }),
    { ...SEED, numRuns: 300 },
  );
});

/** Either a refusal of our own, or pupils that the server will take as they are. */
async function expectPupilsOrRefusal(file) {
  const result = await readRoster(file, "list").catch((error) => error);
  if (result instanceof RosterError) return;
  if (result instanceof Error) throw result;
  expect(result.pupils.length).toBeGreaterThan(0);
  for (const { classes, ...pupil } of result.pupils) expect(pupilSchema.parse(pupil)).toEqual(pupil);
}

test("a corrupted file gives pupils or a refusal, never a crash", async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(pupils, saving, edits, fc.option(fc.nat()), async (list, how, changes, cut) => {
      const file = Uint8Array.from(save(list, how));
      for (const [at, byte] of changes) file[at % file.length] = byte;
      await expectPupilsOrRefusal(cut !== null && cut % 3 === 0 ? file.slice(0, cut % file.length) : file);
    }),
    { ...SEED, numRuns: 300 },
  );
});

test("so does any jumble of what class lists are made of", async () => {
  const piece = fc.constantFrom(
    ...',,;\t\n\n\n" |.-\0\u0301\ufeff、',
    "Name",
    "Surname",
    "Role",
    "ID",
    "student",
    "Mia",
    "ITO",
    "1. ",
    "007",
    "Jr",
    " and ",
    "sep=",
    "a@b.c",
    '=""',
    "'",
  );
  const tag = fc.constantFrom(
    "<row>",
    "</row>",
    '<c t="s">',
    '<c r="B2">',
    '<c r="">',
    "<c>",
    "</c>",
    "<v>",
    "</v>",
    "<t>",
    "</t>",
    "0",
    "-1",
    "Mia",
    "&#0;",
    "&#x110000;",
    "&",
    "<",
    "<![CDATA[Ben]]>",
  );
  const text = fc.array(piece, { maxLength: 40, size: "max" }).map((pieces) => strToU8(pieces.join("")));
  const xml = fc
    .array(tag, { maxLength: 12 })
    .map((tags) => workbook({ Oak: `<row><c><v>${tags.join("")}</v></c></row>` }));
  await fc.assert(fc.asyncProperty(fc.oneof(text, text, xml, fc.uint8Array()), expectPupilsOrRefusal), {
    ...SEED,
    numRuns: 1500,
  });
});
