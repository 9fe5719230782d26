import fs from "node:fs";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";

// The WebAssembly build of the schema engine comes with `npm install`. The native one is a separate download.
async function loadEngine(): Promise<typeof bindings.SchemaEngine> {
  const file = new URL("../node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm", import.meta.url);
  const imports = { "./schema_engine_bg.js": bindings } as unknown as WebAssembly.Imports;
  const { instance } = await WebAssembly.instantiate(fs.readFileSync(file), imports);
  (bindings as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(instance.exports);
  return bindings.SchemaEngine;
}

/** The SQL that makes the models of schema.prisma in an empty SQLite database. */
export async function schemaSql(): Promise<string> {
  const path = "schema.prisma";
  const content = fs.readFileSync(new URL(path, import.meta.url), "utf8");
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaBetterSqlite3({ url: ":memory:" }));
  const engine = await (await loadEngine()).new({ datamodels: [[path, content]] }, () => undefined, adapter);
  const { stdout } = await engine.diff({
    from: { tag: "empty" },
    to: { tag: "schemaDatamodel", files: [{ path, content }] },
    script: true,
    exitCode: false,
    filters: { externalTables: [], externalEnums: [] },
  });
  if (!stdout) throw new Error("The schema engine wrote no SQL.");
  return stdout;
}
