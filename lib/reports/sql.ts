import { query } from "../db";
import { join, type Sql, sql } from "../db/sql";
import { giveWay } from "../live/right-of-way";

export * from "../db/sql";

export function isIn(column: Sql, values: readonly (string | number)[]): Sql {
  return values.length > 0 ? sql`${column} IN (${join(values)})` : sql`1 = 0`;
}

/** Counts the rows of a group that meet a condition. */
export function countWhere(condition: Sql): Sql {
  return sql`COUNT(CASE WHEN ${condition} THEN 1 END)`;
}

/**
 * Runs one query, with counts as plain numbers. SQLite answers on the thread that serves pupils' moves, so
 * this first lets waiting requests in: a report of many short queries then never holds a move up for long.
 */
export async function select<Row>(statement: Sql): Promise<Row[]> {
  await giveWay();
  const rows = await query((db) => db.$queryRaw<Record<string, unknown>[]>(statement));
  for (const row of rows) {
    for (const column in row) if (typeof row[column] === "bigint") row[column] = Number(row[column]);
  }
  return rows as Row[];
}
