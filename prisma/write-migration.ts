import fs from "node:fs";
import { PROVIDERS, readMigrations } from "../lib/db/migrations";
import { MIGRATED, MODELS, schemaSql } from "./schema-sql";

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

const [, , words = ""] = process.argv;
if (!/^[a-z][a-z0-9_]*$/.test(words)) refuse("Name the change: npm run db:migration -- add_pupil_notes");
const name = `${String(readMigrations("sqlite").length + 1).padStart(4, "0")}_${words}`;
const [from, to] = [fs.readFileSync(MIGRATED, "utf8"), fs.readFileSync(MODELS, "utf8")];
const scripts = new Map<string, string>();
for (const provider of PROVIDERS) scripts.set(provider, await schemaSql(provider, from, to));
if ([...scripts.values()].every((sql) => sql === ""))
  refuse("The tables have not changed since the last migration.");

for (const [provider, sql] of scripts) {
  const folder = `prisma/migrations/${provider}/${name}`;
  fs.mkdirSync(folder);
  fs.writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql`);
}
fs.writeFileSync(MIGRATED, to);
console.log("Read both: a renamed column comes out as one dropped and one added, which would lose its data.");
