import { prepareDataFolder, settings } from "../settings";
import { openPostgres } from "./postgres/store";
import { openSqlite } from "./sqlite";
import { sqliteFile, type Store } from "./store";

// Next.js loads a module once for each bundle, so the one store lives on globalThis.
const shared = globalThis as { pipsumStore?: Store };

function openStore(): Store {
  const { databaseUrl, dataFolder } = settings();
  if (databaseUrl) return openPostgres(databaseUrl);
  prepareDataFolder(dataFolder);
  return openSqlite(sqliteFile());
}

export function store(): Store {
  return (shared.pipsumStore ??= openStore());
}

export async function closeDatabase(): Promise<void> {
  await shared.pipsumStore?.close();
  delete shared.pipsumStore;
}
