import { fold } from "./names";

/** Letters and digits alone, so that "First Name*", "first_name" and "FIRSTNAME" are one word. */
export function keyOf(text: string): string {
  return fold(text.replaceAll("ı", "i")).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** Within each kind, the earlier word wins when a sheet has several. */
const WORDS = {
  given: `firstname firstnames givenname givennames forename forenames christianname first given fname firstnm
    prénom prénoms vorname vornamen rufname voornaam roepnaam voornamen primeironome nomepróprio primernombre
    nombredepila förnamn fornavn etunimi imię imiona keresztnév utónév prenume křestníjméno enwcyntaf
    namadepan 名 名字 שםפרטי الاسمالأول firstmiddlename firstandmiddlenames
    preferredfirstname preferredforename preferredname chosenname knownas nickname`,
  family: `lastname familyname surname lastnames surnames last family lname lastnm secondname nomdefamille nachname
    familienname zuname achternaam familienaam apellidos apellido primerapellido apellido1 apellidopaterno
    sobrenome apelido apelidos últimonome cognome cognoms efternamn etternavn efternavn sukunimi nazwisko příjmení
    priezvisko prezime vezetéknév numedefamilie soyad soyadı soyisim cyfenw sloinne namabelakang họ họđệm фамилия
    прізвище επώνυμο επίθετο 姓 姓氏 苗字 성 שםמשפחה اسمالعائلة الاسمالأخير اللقب นามสกุล उपनाम
    preferredlastname preferredsurname`,
  /** Belongs with the family name, in a column of its own. */
  familyPart: `tussenvoegsel tussenvoegsels voorvoegsel segundoapellido apellido2 apellidomaterno`,
  /** The family name beside a given name (Nom, Prénom), the given name beside a family name (Nome, Cognome). */
  name: `name names nom noms nome nombre nombres naam namn navn nimi nume jméno meno ime név ad adı isim enw ainm
    nama tên имя імя όνομα 名前 이름 שם الاسم اسم نام नाम ชื่อ`,
  full: `fullname completename nomcomplet nombrecompleto nomecompleto vollständigername volledigenaam namalengkap
    sortablename studentname pupilname student pupil learner child students pupils learners children displayname
    élève élèves schüler schülerin schülername alumno alumna alumnos alumnoa estudiante estudiantes aluno alunos
    alunno studente leerling elev oppilas uczeń öğrenci ученик اسمالطالب الاسمالكامل שםמלא`,
  fullReversed: `姓名 氏名 学生姓名 學生姓名 児童氏名 성명 họvàtên фио піб ονοματεπώνυμο lastfirst`,
  id: `sourcedid sisid sisuserid studentid pupilid learnerid childid studentnumber studentno pupilnumber localid
    localstudentid admissionnumber admissionno admno adno idnumber upn uniquepupilnumber externalid userid id
    stateid identifiant ine matricule matrícula leerlingnummer schülernummer 学号 學號 学籍番号 학번`,
  group: `class classname homeroom reggroup registrationgroup reg form formgroup tutorgroup classroom homegroup
    section sectionname classe klasse klas klass clase turma grupo groep luokka klasa sınıf класс клас τμήμα 班级
    班級 クラス 組 반 כיתה الصف lớp group groups room homeroomteacher classteacher teacher teachername
    teacherlastname yeargroup year ncyear gradelevel grade grades curso`,
  role: `role roles role1 rolename userrole usertype persontype accounttype membertype enrollmenttype rolle rol
    ruolo papel perfil profil fonction роль`,
  status: `enrollmentstatus enrolmentstatus status`,
  other: `username login loginid sisloginid password email emailaddress mail phone mobile address postcode dob
    dateofbirth birthdate birthday age gender sex middlename middlenames initials title type notes comments date
    school schoolid schoolname schoolsisid sectionsisid orgsourcedid orgsourcedids usersourcedid classsourcedid
    coursename score mark marks total number parent parentname guardian guardianname parentfirstname
    parentlastname teacherfirstname propertyname value description amount price quantity`,
};

export type Kind = keyof typeof WORDS;
export interface Heading {
  kind: Kind;
  rank: number;
}

const HEADINGS = new Map<string, Heading>();
for (const kind of Object.keys(WORDS) as Kind[]) {
  WORDS[kind].split(/\s+/).forEach((word, rank) => HEADINGS.set(keyOf(word), { kind, rank }));
}

// "Teacher" and "parent" are not among these, so their names are never taken for a pupil's.
const WHOSE_BEFORE = /^(?:students?|pupils?|learners?|child(?:ren)?s?|stu|legal|official|required|schuler)/;
const WHOSE_AFTER =
  /(?:required|optional|mandatory|legal|of(?:the)?(?:student|pupil|child|learner)|(?:de)?l?eleve|delenfant|del?(?:alumn[oa]|estudiante)|d[oa]alun[oa]|des(?:schulers|kindes)|leerling|ucznia)$/;

/** Two headings in one: "Last name, First name" or "Nombre y apellidos". */
function readPair(key: string): Heading | undefined {
  for (let cut = 1; cut < key.length; cut++) {
    const first = HEADINGS.get(key.slice(0, cut))?.kind;
    const rest = key.slice(cut);
    const second = (HEADINGS.get(rest) ?? HEADINGS.get(rest.replace(/^(?:and|und|et|en|[yei])/, "")))?.kind;
    const pair = `${first} ${second}`;
    if (/^(family (given|name)|name given)$/.test(pair)) return { kind: "fullReversed", rank: 0 };
    if (/^(given (family|name)|name family)$/.test(pair)) return { kind: "full", rank: 0 };
  }
  return undefined;
}

function readKey(key: string): Heading | undefined {
  const bare = key.replace(WHOSE_AFTER, "").replace(WHOSE_BEFORE, "").replace(WHOSE_BEFORE, "");
  return HEADINGS.get(key) ?? HEADINGS.get(bare) ?? readPair(bare);
}

export function readHeading(cell: string): Heading | undefined {
  if (!cell || cell.length > 80) return undefined;
  const text = cell.normalize("NFKC");
  const heading = readKey(keyOf(text.replace(/\(.*?\)|\[.*?\]/g, "")));
  if (heading?.kind !== "name" && heading?.kind !== "full") return heading ?? readBilingual(text);
  // The brackets may say which name it is, or whose: "Name (last, first)", "Name (parent)".
  const note = /\((.*?)\)/.exec(text)?.[1] ?? "";
  if (/parent|guardian|teacher|contact/i.test(note)) return { kind: "other", rank: 0 };
  const noted = readKey(keyOf(note));
  return noted && /^(given|family|full)/.test(noted.kind) ? noted : heading;
}

/** "Prénom / First name". */
function readBilingual(text: string): Heading | undefined {
  const halves = text.split("/").map((half) => HEADINGS.get(keyOf(half)));
  if (halves.length !== 2 || !halves.every(Boolean)) return undefined;
  return halves.find((half) => half?.kind !== "name") ?? halves[0];
}

export function isNameHeading(heading: Heading | undefined): boolean {
  return heading !== undefined && /^(given|family|name|full|fullReversed)$/.test(heading.kind);
}
