import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import Database from "better-sqlite3";
import { afterEach, beforeEach, expect, test } from "vitest";
import { toMigration } from "./migrations";
import { migrateSqlite } from "./sqlite-migrate";

let file: string;
beforeEach(
  () => void (file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-test-")), "pipsum.db")),
);
afterEach(() => fs.rmSync(path.dirname(file), { recursive: true }));

const first = toMigration(
  "1",
  `CREATE TABLE Pupil (id TEXT PRIMARY KEY);
   CREATE TABLE Answer (pupilId TEXT REFERENCES Pupil (id) ON DELETE CASCADE);
   INSERT INTO Pupil VALUES ('mia'); INSERT INTO Answer VALUES ('mia');`,
);
// The way that Prisma alters a SQLite table.
const second = toMigration(
  "2",
  `CREATE TABLE new_Pupil (id TEXT PRIMARY KEY, animal TEXT);
   INSERT INTO new_Pupil SELECT id, 'fox' FROM Pupil;
   DROP TABLE Pupil; ALTER TABLE new_Pupil RENAME TO Pupil;`,
);

function rows(table: string) {
  const db = new Database(file);
  const all = db.prepare(`SELECT * FROM ${table}`).all();
  db.close();
  return all;
}

test("each migration runs once, and rebuilding a table keeps its children", () => {
  for (const known of [[first], [first], [first, second], [first, second]]) migrateSqlite(file, known);
  expect(rows("Pupil")).toEqual([{ id: "mia", animal: "fox" }]);
  expect(rows("Answer")).toEqual([{ pupilId: "mia" }]);
});

test.each([
  ["data from a newer version", [first], "newer version"],
  ["a migration that has been edited", [first, toMigration("2", "SELECT 1")], "different version"],
  [
    "a migration that fails half-way",
    [first, second, toMigration("3", "DELETE FROM Answer; NONSENSE")],
    "syntax",
  ],
  ["a migration that orphans rows", [first, second, toMigration("3", "DELETE FROM Pupil")], "foreign key"],
])("%s is refused, and not a byte changes", (_, known, message) => {
  migrateSqlite(file, [first, second]);
  const before = fs.readFileSync(file);
  expect(() => migrateSqlite(file, known)).toThrow(message);
  expect(fs.readFileSync(file).equals(before)).toBe(true);
});

test("a file that is not a database is named and left alone", () => {
  fs.writeFileSync(file, "Given name,Family name\n".repeat(50));
  expect(() => migrateSqlite(file, [first])).toThrow(`${file}: it is not a database`);
  expect(fs.readFileSync(file, "utf8")).toBe("Given name,Family name\n".repeat(50));
});

test("Windows line ends do not make a migration different", () => {
  expect(toMigration("1", "a;\r\nb;").checksum).toBe(toMigration("1", "a;\nb;").checksum);
});
