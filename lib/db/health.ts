import { log } from "../log";
import { settings } from "../settings";
import { freeBytes, isDiskFull } from "./disk";
import { store } from "./open";
import type { Db } from "./store";

export type DatabaseState = "ok" | "disk-full" | "database-down";

const NEARLY_FULL_BYTES = 2 ** 20;
const LOW_BYTES = 200 * 2 ** 20;

// Next.js loads a module once for each bundle, so the one flag lives on globalThis.
const shared = globalThis as { pipsumDiskFull?: boolean };

/** Remembers that a write found no room, and throws the error on. */
export function noteFailure(error: unknown): never {
  if (isDiskFull(error) && !shared.pipsumDiskFull) {
    shared.pipsumDiskFull = true;
    log.error("disk-full");
  }
  throw error;
}

/** About as much as a class's burst of answers writes. */
async function trialWrite(db: Db): Promise<void> {
  const key = `trial-write-${crypto.randomUUID()}`;
  const value = Buffer.from(crypto.getRandomValues(new Uint8Array(49_152))).toString("base64");
  await db.setting.create({ data: { key, value } });
  await db.setting.deleteMany({ where: { key } });
}

/** It writes only while the disk is in doubt. */
export async function databaseState(): Promise<DatabaseState> {
  try {
    const { databaseUrl, dataFolder } = settings();
    await store().query((db) => db.setting.count());
    if (shared.pipsumDiskFull || (!databaseUrl && freeBytes(dataFolder) < NEARLY_FULL_BYTES)) {
      // It must not hold up PostgreSQL's moves, nor share a commit with SQLite's and fail them.
      const options = { locksOwnRow: Boolean(databaseUrl) };
      await store().transaction(trialWrite, options).catch(noteFailure);
      if (shared.pipsumDiskFull) log.info("disk-has-room");
      shared.pipsumDiskFull = false;
    }
    return "ok";
  } catch (error) {
    if (isDiskFull(error)) return "disk-full";
    log.error("database-down", { error });
    return "database-down";
  }
}

export function isDiskLow(): boolean {
  try {
    return freeBytes(settings().dataFolder) < LOW_BYTES;
  } catch {
    return false;
  }
}
