import { describe, expect, test } from "vitest";
import { namesIn } from "./testing/files";

const PUPILS = ["Amara/Okafor", "Ben/Ito", "Zoë/O'Brien"];

describe("pasted names give the same pupils", () => {
  test.each([
    ["one a line", "Amara Okafor\nBen Ito\nZoë O'Brien"],
    ["with commas", "Amara Okafor, Ben Ito, Zoë O'Brien"],
    ["with bare commas", "Amara Okafor,Ben Ito,Zoë O'Brien\n"],
    ["as a sentence", "Amara Okafor, Ben Ito and Zoë O'Brien."],
    ["with commas over two lines", "Amara Okafor, Ben Ito,\nZoë O'Brien"],
    ["with a comma ending each line", "Amara Okafor,\nBen Ito,\nZoë O'Brien"],
    ["with semicolons", "Amara Okafor; Ben Ito; Zoë O'Brien"],
    [
      "from an e-mail's address line",
      "Amara Okafor <a@x.example>; Ben Ito <b@x.example>; Zoë O'Brien <z@x.example>",
    ],
    ["numbered", "1. Amara Okafor\n2) Ben Ito\n10 Zoë O'Brien"],
    ["numbered with no space", "1.Amara Okafor\n2.Ben Ito\n3.Zoë O'Brien"],
    ["numbered on one line", "1. Amara Okafor 2. Ben Ito 3. Zoë O'Brien"],
    ["numbered by a word processor", "1.\tAmara Okafor\n2.\tBen Ito\n3.\tZoë O'Brien"],
    ["bulleted", "• Amara Okafor\n- Ben Ito\n* Zoë O'Brien"],
    ["from two columns of cells", "Amara\tOkafor\r\nBen\tIto\r\nZoë\tO'Brien\r\n"],
    ["from two columns, family name first", "Okafor\tAmara\nIto\tBen\nO'Brien\tZoë"],
    ["from a row of cells", "Amara Okafor\tBen Ito\tZoë O'Brien"],
    ["from cells with scores", "Amara Okafor\t7\tF\nBen Ito\t9\tM\nZoë O'Brien\t8\tF"],
    ["family name first", "Okafor, Amara\nIto, Ben\nO'Brien, Zoë"],
    ["family name first and numbered", "1. Okafor, Amara\n2. Ito, Ben\n3. O'Brien, Zoë"],
    ["family name first on some lines", "Amara Okafor\nIto, Ben\nZoë O'Brien"],
    ["family name first, with semicolons", "Okafor, Amara; Ito, Ben; O'Brien, Zoë"],
    ["family name first, with no comma", "Okafor Amara\nIto Ben\nO'Brien Zoë"],
    ["under a heading", "Name\nOkafor, Amara\nIto, Ben\nO'Brien, Zoë"],
    ["under a title and a teacher", "Year 2 Oak\nMrs Hall\n\nAmara Okafor\nBen Ito\nZoë O'Brien\nTotal: 3"],
    ["on one line under a title", "Pupils:\nAmara Okafor, Ben Ito, Zoë O'Brien"],
    ["with birthdays and scores", "Amara Okafor 12/03/2019\nBen Ito - 7\nZoë O'Brien"],
    ["in blocks side by side", "No\tName\tNo\tName\n1\tAmara Okafor\t3\tZoë O'Brien\n2\tBen Ito"],
    ["as boys beside girls", "Boys\tGirls\nAmara Okafor\tZoë O'Brien\nBen Ito"],
    ["in groups", "Boys\nAmara Okafor\nBen Ito\nGirls\nZoë O'Brien"],
    [
      "with stray and invisible spaces",
      "  Amara\u00a0 Okafor \n\n\u200bBen Ito\u2028Zoe\u0308 O'Brien\t\n \n",
    ],
    [
      "as a Markdown table",
      "| First name | Surname |\n|---|---|\n| Amara | Okafor |\n| Ben | Ito |\n| Zoë | O'Brien |",
    ],
  ])("%s", async (_, text) => {
    expect(await namesIn(text)).toEqual(PUPILS);
  });
});

test.each([
  ["Mia\nBen\nMia", ["Mia/", "Ben/", "Mia/"]],
  ["Mia", ["Mia/"]],
  ["Mia, Ben", ["Mia/", "Ben/"]],
  ["Brown, Mia", ["Mia/Brown"]],
  ["Tuva, Idris, Wren,\nOtis, Suki", ["Tuva/", "Idris/", "Wren/", "Otis/", "Suki/"]],
  ["Mia B.\nMia C", ["Mia/B.", "Mia/C"]],
  ["Pupil 1\nPupil 2", ["Pupil/1", "Pupil/2"]],
  ["小明、小红、小华", ["小明/", "小红/", "小华/"]],
  ["Ana de la Cruz\nAJ Smith\nMartin King, Jr.", ["Ana/de la Cruz", "AJ/Smith", "Martin/King Jr."]],
  ["LE GALL Marie Claire\nJean Paul DUPONT", ["Marie Claire/LE GALL", "Jean Paul/DUPONT"]],
  ["García López, José Luis\nde la Cruz, Ana", ["José Luis/García López", "Ana/de la Cruz"]],
  ['"Bobby" Smith\nMia Brown', ['"Bobby"/Smith', "Mia/Brown"]],
  ["Price, Mark\nChild, Ben\nLast, Ava", ["Mark/Price", "Ben/Child", "Ava/Last"]],
  ["Herr, Mia\nCoates, Ta-Nehisi", ["Mia/Herr", "Ta-Nehisi/Coates"]],
  ["Anna List\nAdelaide", ["Anna/List", "Adelaide/"]],
  ["Mia,Brown,away\nBen,Ito,7", ["Mia/Brown", "Ben/Ito"]],
  ["Owls\n1. Tuva\n2. Wren", ["Tuva/", "Wren/"]],
  ["Kim, Minjun\nKim, Seoyeon\nKim, Jiho", ["Minjun/Kim", "Seoyeon/Kim", "Jiho/Kim"]],
  ["Tuva,Wren,Otis\nSuki", ["Tuva/", "Wren/", "Otis/", "Suki/"]],
  ["Tuva,Quill,101,Anna\nWren,Ash,102,Ben", ["Tuva/Quill", "Wren/Ash"]],
  ["Mia\nMark\nBen", ["Mia/", "Mark/", "Ben/"]],
  ["Mia\nSummer\nGrace\nPage\nTa", ["Mia/", "Summer/", "Grace/", "Page/", "Ta/"]],
  ["Tuva\nIme\nNimi\nWren", ["Tuva/", "Ime/", "Nimi/", "Wren/"]],
])("%j is %j", async (text, names) => {
  expect(await namesIn(text)).toEqual(names);
});

test("names in any script survive whole", async () => {
  const names = [
    "محمد/علي",
    "נועה/כהן",
    "Ольга/Петрова",
    "आरव/शर्मा",
    "علی\u200cرضا/کریمی",
    "Thảo/Nguyễn",
    "น้ำ/ใจดี",
  ];
  expect(await namesIn(names.join("\n").replaceAll("/", " "))).toEqual(names);
  expect(await namesIn("𠮷田\u3000さくら\n김 민준\n王芳")).toEqual(["さくら/𠮷田", "민준/김", "王芳/"]);
});

test("markup and formulas are only names", async () => {
  expect(await namesIn("<img src=x onerror=alert(1)>\n=1+1\n@Sam\n-Jo\nO'Brien")).toEqual([
    "<img/src=x onerror=alert(1)>",
    "=1+1/",
    "@Sam/",
    "-Jo/",
    "O'Brien/",
  ]);
});
