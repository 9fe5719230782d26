// The thread behind sqlite-reader.ts. It is plain JavaScript, so that it needs no compiler of its own.
import { parentPort, workerData } from "node:worker_threads";
import Database from "better-sqlite3";

const database = new Database(workerData, { readonly: true });

/**
 * As Prisma reads them.
 * @type {Record<string, ((stored: string | number) => unknown) | undefined>}
 */
const READ = { BOOLEAN: Boolean, DATETIME: (stored) => new Date(stored) };

/** @param {{ text: string, values: unknown[] }} asked */
function select({ text, values }) {
  const statement = database.prepare(text);
  const rows = /** @type {Record<string, unknown>[]} */ (statement.all(values));
  for (const { name, type } of statement.columns()) {
    const read = READ[type ?? ""];
    if (!read) continue;
    for (const row of rows)
      if (row[name] !== null) row[name] = read(/** @type {string | number} */ (row[name]));
  }
  return rows;
}

parentPort?.on("message", (asked) => {
  if (asked === null) {
    database.close();
    parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage({ rows: select(asked) });
  } catch (error) {
    parentPort?.postMessage({ problem: String(error) });
  }
});
