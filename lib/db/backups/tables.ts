import type Database from "better-sqlite3";

export interface TableShape {
  name: string;
  /** `type` is as SQLite declares it: TEXT, INTEGER, BOOLEAN, DATETIME and so on. */
  columns: { name: string; type: string }[];
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export function columnList({ columns }: TableShape): string {
  return columns.map(({ name }) => quoted(name)).join(", ");
}

/** The models' tables, each after those that it refers to. They are read from the file, so a new model needs no code. */
export function tablesOf(db: Database.Database): TableShape[] {
  const ordered = new Set<string>();
  const seen = new Set<string>();
  const parentsOf = db.prepare<[string], string>('SELECT "table" FROM pragma_foreign_key_list(?)').pluck();
  function visit(name: string): void {
    if (seen.has(name)) return;
    seen.add(name);
    parentsOf.all(name).forEach(visit);
    ordered.add(name);
  }
  db.prepare<[], string>("SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*'")
    .pluck()
    .all()
    .forEach(visit);
  const columnsOf = db.prepare<[string], TableShape["columns"][number]>(
    "SELECT name, type FROM pragma_table_info(?)",
  );
  return [...ordered].map((name) => ({ name, columns: columnsOf.all(name) }));
}
