import path from "node:path";
import { prepareDataFolder, settings, StartError } from "../settings";
import { openSqlite } from "./sqlite";
import type { Store, Work } from "./store";

export type { Db } from "./store";
export type { Prisma } from "./generated/sqlite/client";

// Next.js loads a module once for each bundle, so the one store lives on globalThis.
const shared = globalThis as { pipsumStore?: Store };

function openStore(): Store {
  const { databaseUrl, dataFolder } = settings();
  if (databaseUrl) {
    throw new StartError("This version of Pipsum cannot use PostgreSQL. Unset DATABASE_URL to use SQLite.");
  }
  prepareDataFolder(dataFolder);
  return openSqlite(path.join(dataFolder, "pipsum.db"));
}

function store(): Store {
  return (shared.pipsumStore ??= openStore());
}

/** Reads, or makes a write that stands alone. Never nest it in `query` or `transaction`: pass `db` down. */
export async function query<T>(work: Work<T>): Promise<T> {
  return store().query(work);
}

/** All or nothing. Once it resolves, the writes are on the disk. */
export async function transaction<T>(work: Work<T>): Promise<T> {
  return store().transaction(work);
}

/** Makes the database, or brings it up to date. Call it once, before any query. */
export async function migrate(): Promise<void> {
  await store().migrate();
}

export async function closeDatabase(): Promise<void> {
  await shared.pipsumStore?.close();
  delete shared.pipsumStore;
}
