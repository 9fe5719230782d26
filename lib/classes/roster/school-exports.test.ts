import { strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { readRoster } from ".";
import { namesIn, zipOf } from "./testing/files";

const read = (text, companions = []) => readRoster(strToU8(text), "users.csv", companions);

describe("only pupils are taken from", () => {
  test.each([
    [
      "a list of users with roles",
      "sourcedId,status,role,username,givenName,familyName\n1,,teacher,Ann Hall,Ann,Hall\n2,active,Student,bito,Ben,Ito\n3,,guardian,,Kay,Ito\n4,,cook,,Al,Fry\n5,tobedeleted,student,,Jo,Gone",
    ],
    ["roles under any heading", "Kind,Name\nPupil,Ben Ito\nStudent teacher,Ann Hall\nParent,Kay Ito"],
    ["roles with no header", "1,student,Ben,Ito\n2,teacher,Ann,Hall"],
    ["roles in French", "Nom;Prénom;Profil\nIto;Ben;Élève\nHall;Ann;Enseignante"],
    [
      "a Canvas gradebook",
      'Student,ID,Section,Quiz (1)\n,,,Manual Posting\n    Points Possible,,,3\n"Ito, Ben",11,Oak,2\n"Student, Test",12,Oak,',
    ],
    [
      "a Google Classroom gradebook",
      "Last Name,First Name,Email Address,Sums\nDate,,,3 May\nPoints,,,100\nClass average,,,90\nIto,Ben,b@x.example,90",
    ],
    ["the same in Spanish", "Apellidos,Nombre,Tarea\nFecha,,1 sept\nPuntos,,100\nIto,Ben,90"],
    ["a template with a row of help", "First name,Last name\nRequired,Optional\nBen,Ito"],
    ["a Moodle upload", "username,firstname,lastname,role1\nb,Ben,Ito,student\na,Ann,Hall,editingteacher"],
    [
      "a list that names teachers and parents in other columns",
      "Teacher First Name,Teacher Last Name,Parent Name,Student First Name,Student Last Name,Relationship\nAnn,Hall,Kay Ito,Ben,Ito,Parent",
    ],
    [
      "a list whose contacts have the same headings",
      "Parent,,Pupil,\nFirst name,Last name,First name,Last name\nKay,Ito,Ben,Ito",
    ],
    [
      "a list that fills in only the whole name",
      "first_name,last_name,full_name,type\n,,Ben Ito,child\nKay,Ito,,adult",
    ],
    ["a home-made sheet", "Name,Score\nBen Ito,7\nMr Hall,\nAverage,7\nTotal,7"],
  ])("%s", async (_, text) => {
    expect(await namesIn(text)).toEqual(["Ben/Ito"]);
  });
});

test("an export's file of teachers holds no pupils", async () => {
  await expect(namesIn("First Name,Last Name,Teacher Number\nAnn,Hall,1", "Teacher.csv")).rejects.toThrow(
    /No pupils/,
  );
});

test("whoever is left out is reported with the reason", async () => {
  const { leftOut } = await read(`Name,Status\nBen Ito,\nMs Hall,\nJo Gone,Withdrawn\n${"x".repeat(81)},`);
  expect(leftOut.map((entry) => entry.leftOut)).toEqual(["adult", "left", "tooLong"]);
});

test("a whole school's export gives names, ids and classes, and nothing else", async () => {
  const { pupils } = await read(
    'Adno,Name,DOB,Address,Year,Reg\n="007","Ito, Ben",2019-01-02,"1 Elm Rd, Leeds",2,Oak\n1.2E+11,"Fry, Al",2018-05-06,2 Ash St,3,Elm',
  );
  expect(pupils).toEqual([
    { given: "Ben", family: "Ito", externalId: "007", classes: ["Oak"] },
    { given: "Al", family: "Fry", classes: ["Elm"] },
  ]);
});

test("a pupil listed once for each class is one pupil, and namesakes are two", async () => {
  const { pupils } = await read("ID,Name,Class\n1,Ben Ito,Oak\n1,Ben Ito,Choir\n2,Ben Ito,Oak");
  expect(pupils.map(({ classes }) => classes)).toEqual([["Oak", "Choir"], ["Oak"]]);
});

describe("an export in several files", () => {
  const users = "sourcedId,givenName,familyName\n1,Ben,Ito\n2,Kay,Ito\n3,Ann,Hall";
  const roles = "userSourcedId,orgSourcedId,role\n1,9,student\n3,9,teacher";

  test("asks for the roles when they are missing", async () => {
    expect((await read(users)).questions).toEqual(["roles"]);
  });

  test("takes the roles from a second file", async () => {
    const roster = await read(users, [{ bytes: strToU8(roles), fileName: "roles.csv" }]);
    expect(roster).toMatchObject({ pupils: [{ given: "Ben" }], questions: [] });
  });

  test("is read from its zip file, classes and all", async () => {
    const bundle = zipOf({
      "export/academicSessions.csv": "sourcedId,title\nt1,Autumn",
      "export/classes.csv": "sourcedId,title\nc1,Oak",
      "export/enrollments.csv": "classSourcedId,userSourcedId,role\nc1,1,student",
      "export/manifest.csv": "propertyName,value\nsource.systemName,Office",
      "export/orgs.csv": "sourcedId,name,type\n9,Hill Primary,school",
      "export/roles.csv": roles,
      "export/users.csv": users,
    });
    expect((await readRoster(bundle, "export.zip")).pupils).toEqual([
      { given: "Ben", family: "Ito", externalId: "1", classes: ["Oak"] },
    ]);
  });
});
