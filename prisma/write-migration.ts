import fs from "node:fs";
import { PROVIDERS } from "../lib/db/migrations";
import { schemaSql } from "./schema-sql";

// Until the first release there is one migration, rewritten whenever the models change.
for (const provider of PROVIDERS) {
  const file = `prisma/migrations/${provider}/0001_init/migration.sql`;
  fs.writeFileSync(file, await schemaSql(provider));
  console.log(`Wrote ${file}`);
}
