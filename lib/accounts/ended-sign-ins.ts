import { randomUUID } from "node:crypto";
import { query } from "../db";
import { publish } from "../live/bus";

export const SIGN_IN_SECONDS = 30 * 24 * 3600;

/** Marks one sign-in in its cookie. next-auth renews a cookie on request, and copies this unchanged. */
export interface Stamp {
  id: string;
  expiresAt: number;
}

export function newStamp(now = Date.now()): Stamp {
  return { id: randomUUID(), expiresAt: now + SIGN_IN_SECONDS * 1000 };
}

export async function hasEnded({ id, expiresAt }: Stamp): Promise<boolean> {
  return expiresAt <= Date.now() || (await query((db) => db.endedSignIn.count({ where: { id } }))) > 0;
}

/** Makes every copy of one cookie useless, and closes the streams that it opened. The teacher's others reconnect. */
export async function endSignIn(teacherId: string, { id, expiresAt }: Stamp): Promise<void> {
  const row = { id, expiresAt: new Date(expiresAt) };
  await query((db) => db.endedSignIn.upsert({ where: { id }, create: row, update: row }));
  publish("access", { teacherId });
}
