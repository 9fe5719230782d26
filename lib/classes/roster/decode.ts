import { readHeading } from "./headings";
import { RosterError } from "./refusal";

/** What spreadsheets save as plain "CSV" around the world, each with letters that are common in names there. */
const COMMON_LETTERS = {
  "windows-1252": /[àáâãäåæçèéêëíîïñóôõöøúüßœ’‘“”–—•\u00a0]/i,
  macintosh: /[àáâãäåæçèéêëíîïñóôõöøúüß’\u00a0]/i,
  "windows-1250": /[áäéíóöúüýąćčďęěłľńňőřśšťůűźżžăşţđ]/i,
  "windows-1254": /[çğıİöşüâ]/i,
  "windows-1251": /[аеионрлвксмтдяйі]/i,
  "windows-1253": /[αάεέηήιίοόυύςνκλμπρτγδ]/i,
  "windows-1255": /[יוהאלרנמבדתשןםכע]/,
  "windows-1256": /[اليمنرحدعسةهبوفأ]/,
  "windows-874": /[านรมกงสวชยเทพ]|\p{M}/u,
  shift_jis: /[ぁ-ヿ田藤山野川木井村本中子太郎美佐鈴高橋花翔大小林]/,
  "euc-kr": /[김이박최정강조윤장임한오서신권민준지현우수영은하진연예도유윈성아]/,
  gb18030: /[王李张刘陈杨黄赵吴周徐孙马朱胡林郭何高伟芳娜敏静丽强磊军洋明华小子文宇欣涵雨]/,
  big5: /[王李張劉陳楊黃趙吳周徐孫蔡許鄭林郭謝高偉芳婷怡雅志家俊宏美明華小子文宇欣涵承]/,
};

export const ENCODINGS = Object.keys(COMMON_LETTERS) as (keyof typeof COMMON_LETTERS)[];

function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Without `stream`, Node 20 reads windows-1252 as Latin-1 and loses Š, Œ and curly apostrophes.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Signs of the wrong encoding: symbols, a capital inside a word, two scripts in a word, a run of accents. */
const GARBLED =
  /[^\p{L}\p{M}\p{ASCII}’‘“”–—•\u00a0\u3000、，،・]|\p{Ll}[^\P{Lu}A-Z]|[^\P{Ll}a-z]\p{Lu}|[a-z][^\P{L}\p{sc=Latin}]|[^\P{L}\p{sc=Latin}][A-Za-z]|[À-ž]{4}|[a-z][‘“”–—•]|[‘“”–—•][a-z]|(?:^|[\n,;\t])[^\P{Ll}a-z]|[\uff61-\uff9f]/gu;

function likelihood(text: string, common: RegExp): number {
  const letters = text.match(/\P{ASCII}/gu) ?? [];
  const usual = letters.filter((letter) => common.test(letter)).length;
  const garbled = text.match(GARBLED)?.length ?? 0;
  const cells = text.slice(0, 1000).split(/[\n\r,;\t"]/);
  const hasHeading = cells.some((cell) => /\P{ASCII}/u.test(cell) && readHeading(cell));
  return (usual - 2 * garbled) / Math.max(letters.length, 1) + (hasHeading ? 1 : 0);
}

function guessEncoding(bytes: Uint8Array): string {
  const firstAccent = bytes.findIndex((byte) => byte > 127);
  const sample = bytes.subarray(Math.max(0, firstAccent - 200), firstAccent + 20_000);
  let best = { encoding: "windows-1252", score: -Infinity };
  for (const [encoding, common] of Object.entries(COMMON_LETTERS)) {
    const score = likelihood(decodeAs(encoding, sample), common);
    if (score > best.score) best = { encoding, score };
  }
  return best.encoding;
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte-order mark, the zero halves of spaces, commas and line ends give it away.
  const start = bytes.subarray(0, 2000);
  const zeros = (side: number): number => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < Math.max(2, start.length / 20, 4 * Math.min(even, odd))) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function decodeUnicode(bytes: Uint8Array): string | undefined {
  const utf16 = utf16Order(bytes);
  if (utf16) return decodeAs(utf16, bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return bytes[0] === 0xef && bytes[1] === 0xbb ? decodeAs("utf-8", bytes) : undefined;
  }
}

/** `encoding` is set when the bytes are not Unicode: it is `chosen`, or else a guess. */
export function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding?: string } {
  const unicode = decodeUnicode(bytes);
  const encoding = unicode === undefined ? (chosen ?? guessEncoding(bytes)) : undefined;
  const text = unicode ?? decodeAs(encoding ?? "utf-8", bytes);
  const start = text.slice(0, 4000);
  const controls = start.match(/[^\P{Cc}\t-\r]|[\p{Co}\p{Cn}\ufffd]/gu)?.length ?? 0;
  if (controls > Math.max(2, start.length / 25)) throw new RosterError("notText");
  return { text, encoding };
}
