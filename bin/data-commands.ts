import fs from "node:fs";
import path from "node:path";
import { closeDatabase, migrate } from "../lib/db";
import type { Contents } from "../lib/db/backups/check";
import { backupName } from "../lib/db/backups/folder";
import { backUp, writeBackup } from "../lib/db/backups/make";
import { checkBackup, moveToPostgres, restoreBackup } from "../lib/db/backups/restore";
import { sqliteFile } from "../lib/db/store";
import { reapplyDeletions } from "../lib/privacy";

function describe({ teachers, classes, pupils, answers }: Contents): string {
  const counts = Object.entries({ Teachers: teachers, Classes: classes, Pupils: pupils, Answers: answers });
  return counts.map(([name, count]) => `  ${name.padEnd(10)}${count.toLocaleString("en-GB")}`).join("\n");
}

async function backUpTo(place: string): Promise<string> {
  const isFolder = /[/\\]$/.test(place) || (fs.existsSync(place) && fs.statSync(place).isDirectory());
  const file = path.resolve(place, isFolder ? backupName("manual") : "");
  await writeBackup(file);
  return file;
}

export async function backup(place: string): Promise<void> {
  console.log(`Backed up to ${place ? await backUpTo(place) : await backUp("manual")}`);
}

export async function check(file: string): Promise<void> {
  console.log(`The backup is sound. It holds:\n${describe(await checkBackup(path.resolve(file)))}`);
}

export async function restore(file: string): Promise<void> {
  const { contents, kept } = await restoreBackup(path.resolve(file), async () => {
    // This saves deletions that only the database knows of. It may well be unreadable, and then the record stands.
    await reapplyDeletions().catch(() => undefined);
  });
  console.log(`Restored ${file}:\n${describe(contents)}`);
  if (kept) console.log(`What it replaced is kept in ${kept}`);
  await migrate();
  const deletions = await reapplyDeletions();
  await closeDatabase();
  if (deletions > 0) console.log(`Deletions made since the backup, and now made again: ${deletions}.`);
  console.log("Start Pipsum, and reload any page that is open. Teachers must sign in again.");
}

export async function move(): Promise<void> {
  console.log(`Copied to PostgreSQL:\n${describe(await moveToPostgres())}`);
  console.log(
    `Start Pipsum with the same DATABASE_URL. Once all is well, delete ${sqliteFile()}, which is no longer used.`,
  );
}
