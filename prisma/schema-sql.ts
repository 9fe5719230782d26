import fs from "node:fs";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import type { Provider } from "../lib/db/migrations";
import { postgresSchema } from "./postgres-schema.js";

// The WebAssembly build of the schema engine comes with `npm install`. The native one is a separate download.
async function loadEngine(): Promise<typeof bindings.SchemaEngine> {
  const file = new URL("../node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm", import.meta.url);
  const imports = { "./schema_engine_bg.js": bindings } as unknown as WebAssembly.Imports;
  const { instance } = await WebAssembly.instantiate(fs.readFileSync(file), imports);
  (bindings as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(instance.exports);
  return bindings.SchemaEngine;
}

let loading: ReturnType<typeof loadEngine> | undefined;

export const MODELS = new URL("schema.prisma", import.meta.url);
/** The models as they stood at the latest migration. */
export const MIGRATED = new URL("migrations/models.prisma", import.meta.url);

/** The SQL that takes a database from one text of the models, or from nothing, to another. Empty if they agree. */
export async function schemaSql(provider: Provider, from: string | null, to: string): Promise<string> {
  const path = "schema.prisma";
  const inDialect = (models: string): string => (provider === "sqlite" ? models : postgresSchema(models));
  const content = inDialect(to);
  // The engine insists on a connection, but takes the dialect from the schema.
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaBetterSqlite3({ url: ":memory:" }));
  const engine = await (
    await (loading ??= loadEngine())
  ).new({ datamodels: [[path, content]] }, () => undefined, adapter);
  const { stdout } = await engine.diff({
    from:
      from === null
        ? { tag: "empty" }
        : { tag: "schemaDatamodel", files: [{ path, content: inDialect(from) }] },
    to: { tag: "schemaDatamodel", files: [{ path, content }] },
    script: true,
    exitCode: false,
    filters: { externalTables: [], externalEnums: [] },
  });
  if (!stdout) throw new Error("The schema engine wrote no SQL.");
  if (!stdout.includes(";")) return "";
  // Text then sorts as it does in SQLite, whatever the database's locale.
  return provider === "sqlite" ? stdout : stdout.replace(/"\w+" TEXT\b/g, '$& COLLATE "C"');
}
