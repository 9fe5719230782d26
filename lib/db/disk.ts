import fs from "node:fs";
import { errorCode } from "../settings";

/** The bytes that this user may still write to the folder's disk. */
export function freeBytes(folder: string): number {
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize;
}

/** Prisma passes on the database's words, but not always its code. */
export function isDiskFull(error: unknown): boolean {
  if (["ENOSPC", "EDQUOT", "SQLITE_FULL", "53100"].includes(errorCode(error) ?? "")) return true;
  return error instanceof Error && /disk is full|No space left on device|\b53100\b/.test(error.message);
}
