import { query } from "../db";
import { subscribe } from "../live/bus";
import { reapplyDeletions, rewriteIfDue } from "./record";
import { readFile, recordFile } from "./record-file";
import { applyRetention } from "./retention";

const HOUR_MS = 3_600_000;

/** Links that have run out, and tablets that no longer hold anything. */
async function dropLeftovers(now: Date): Promise<void> {
  const where = { expiresAt: { lt: now } };
  await query(async (db) => {
    await db.staffLink.deleteMany({ where });
    await db.supplyLink.deleteMany({ where });
    await db.deskPass.deleteMany({ where });
    await db.device.deleteMany({ where: { grants: { none: {} }, deskPasses: { none: {} } } });
  });
}

async function catchUp(): Promise<void> {
  const count = await reapplyDeletions();
  if (count > 0) console.log(`Deletions made again, as the database is older than they are: ${count}.`);
}

export async function tidy(now: Date): Promise<void> {
  await applyRetention(now);
  await dropLeftovers(now);
  await rewriteIfDue(now);
}

/**
 * Call once, and before the first request, so that a restored backup shows nobody who was deleted. It then runs
 * each hour, because a laptop may never be awake at night.
 */
export async function startKeepingPrivacy(): Promise<void> {
  const { damaged } = readFile();
  if (damaged.length > 0) {
    console.error(
      `Some lines of ${recordFile()} are damaged (${damaged.slice(0, 10).join(", ")}). If you have restored a backup, deletions on those lines have not been made again.`,
    );
  }
  await catchUp();
  await tidy(new Date()).catch(console.error);
  const timer = setInterval(() => {
    catchUp()
      .then(() => tidy(new Date()))
      .catch(console.error);
  }, HOUR_MS);
  subscribe("shutdown", () => clearInterval(timer));
}
