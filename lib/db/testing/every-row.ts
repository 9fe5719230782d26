import { query } from "..";
import { Prisma } from "../generated/sqlite/client";

/** All that the database holds, as the app reads it, by model. */
export function everyRow() {
  return query(async (db) => {
    const rows = {};
    for (const model of Object.values(Prisma.ModelName)) {
      const found = await db[model[0].toLowerCase() + model.slice(1)].findMany();
      rows[model] = found.map((row) => JSON.stringify(row)).sort();
    }
    return rows;
  });
}
