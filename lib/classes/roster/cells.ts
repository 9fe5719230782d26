import { fold } from "./names";
import { isCommonGivenName } from "./given-names";
import { keyOf } from "./headings";

/** Without the number or bullet before it, or the e-mail address, score or birthday after it. */
export function bareName(cell: string): string {
  return cell
    .replace(
      /^(?:[#(]?\p{Nd}{1,3}(?: ?[.):．、–-]+ ?(?=[^\p{Nd} ])| (?=\p{L}))|[•·▪◦●○☐□✓] ?|[-–—*] (?:\[.?\] )?)/u,
      "",
    )
    .replace(/ [<(]?[^\s@<(]{1,64}@[\w-]+\.[\w.-]+[>)]?$/, "")
    .replace(/(\p{L}) (?:[–-] \d{1,3}|(?:[–-] )?\(?\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\)?)$/u, "$1");
}

const NUMBER_OR_DATE = /^[\p{Nd}\s.,:/()+%#–-]*$/u;
const EMAIL_OR_LINK = /^[^\s@]+@[^\s@]+\.\w+$|^https?:/;
const PLACEHOLDER = /^(?:NULL|#?N\/A|n\/a|#[A-Z/0]+[!?]|```\w*)$/;

/** Whatever else a cell in a column of names holds is kept, however odd. */
export function canBeName(cell: string): boolean {
  if (!/[\p{L}\p{N}]/u.test(cell)) return false;
  return !NUMBER_OR_DATE.test(cell) && !EMAIL_OR_LINK.test(cell.slice(0, 200)) && !PLACEHOLDER.test(cell);
}

const CODE = /\d{3}|_|^\p{L}{0,2}\d+\p{L}{0,2}$|^[A-Z]{2}[a-z]{2}\w*$|^[a-z]+\.[a-z]+\d*$|^[a-z]+\d+$/u;

/** Stricter, for finding the column: no codes, usernames or sentences. */
export function looksLikeName(cell: string): boolean {
  const name = bareName(cell);
  return canBeName(name) && !CODE.test(name) && name.split(" ").length <= 6;
}

const TITLE =
  /^#\D|:$|^[\p{L} ]+: |\b(?:class|classe|klasse|clase|turma|list|liste|lista|roster|register|report|pupils|students|children|names|year|grade|room|school|primary|elementary|academy|term|kindergarten|reception|exported|printed)\b|\b20\d\d\b/u;

export function looksLikeTitle(cell: string): boolean {
  return TITLE.test(fold(cell)) && !isCommonGivenName(cell.split(" ", 1)[0] ?? "");
}

const LABEL =
  /^(?:pointspossibles?|puntosposibles|pontospossiveis|moglichepunkte|(?:max(?:imum)?|total)?(?:points|marks|score)|(?:due)?date|(?:grand|sub)?totals?(?:pupils|students|boys|girls)?\d*|(?:class|overall|group)?(?:average|mean|median)|(?:count|page|numberof(?:pupils|students))\d+(?:of\d+)?|\d+(?:pupils|students|children)|(?:required|optional|mandatory)+|boys|girls|moyenne|summe|gesamt|teststudent|studenttest|testpupil|pupiltest)$/;

/** A gradebook's own rows, and its test student. */
export function isLabel(name: string): boolean {
  return LABEL.test(keyOf(name));
}

const ADULT_NAME =
  /^(?:mrs?|ms|miss|mx|dr|mme|mlle|herr|frau|sra|srta|prof)\b\.? |^(?:class )?(?:teacher|ta|assistant)(?: ?:| [–-])|\((?:class )?(?:teacher|ta|assistant|parent|staff)\)/i;

export function isAdultName(name: string): boolean {
  return ADULT_NAME.test(name);
}

const ADULT_ROLE =
  /teach|staff|faculty|^aide|^adult|assistant|admin|parent|guardian|relative|prof|lectur|instruct|observer|proctor|principal|designer|manager|tutor|substitute|studentview|^ta(?:enrollment)?$|enseignant|lehr|eltern|docent|maestr|leerkracht|учител/;
const PUPIL_ROLE =
  /student|pupil|learner|^child$|eleve|etudiant|schuler|alumn[oa]|estudiante|alun[no]|aluna|leerling|^elev$|uczen|учени|学生|児童|학생/;

export function readRole(cell: string): "pupil" | "adult" | undefined {
  const key = keyOf(cell);
  if (ADULT_ROLE.test(key)) return "adult";
  return PUPIL_ROLE.test(key) ? "pupil" : undefined;
}

export function hasLeft(status: string): boolean {
  return /^(?:tobedeleted|deleted|inactive|withdrawn|left|leaver|transferred|graduated|offroll)/.test(
    keyOf(status),
  );
}

/** Without the wrapping that keeps leading zeros in Excel. An id that Excel has rounded (1.2E+11) is no use. */
export function readId(cell: string): string | undefined {
  const id = cell.replace(/^="(.*)"$|^'(.*)$/, "$1$2");
  return /[\p{L}\p{N}]/u.test(id) && !PLACEHOLDER.test(id) && !/^[\d.,]+E\+\d+$/i.test(id) ? id : undefined;
}
