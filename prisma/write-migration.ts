import fs from "node:fs";
import { schemaSql } from "./schema-sql";

// Until the first release there is one migration, rewritten whenever the models change.
const file = "prisma/migrations/sqlite/0001_init/migration.sql";
fs.writeFileSync(file, await schemaSql());
console.log(`Wrote ${file}`);
