import { type Db, query, transaction } from "../db";
import { emptyWriteLog, rewriteDatabase } from "../db/wipe";
import { publish } from "../live/bus";
import { type Entry, type Erasure, type NewEntry, NOTHING, readEntry, stamp } from "./entry";
import { type Affected, erase, pupilsOnlyIn } from "./erase";
import { appendToFile, readFile } from "./record-file";

const REWRITE_DUE = "rewrite-due";

/** An entry and its deletion are committed together, so a database that has the one has had the other. */
async function enter(db: Db, entry: Entry): Promise<Affected | null> {
  await db.privacyEntry.create({ data: { id: entry.id, at: entry.at, entry: JSON.stringify(entry) } });
  if (!entry.erased) return null;
  const due = { key: REWRITE_DUE, value: entry.id };
  await db.setting.upsert({ where: { key: REWRITE_DUE }, create: due, update: due });
  return erase(db, entry.erased);
}

async function finish(affected: Affected | null): Promise<void> {
  if (!affected) return;
  for (const sessionId of affected.sessionIds) publish("session", { sessionId });
  for (const teacherId of affected.teacherIds) publish("access", { teacherId });
  await emptyWriteLog();
}

/** Call it before sending the first byte, so that nothing leaves unrecorded. */
export async function recordExport(
  details: Omit<NewEntry, "erased"> & { action: `export${string}` },
): Promise<void> {
  const entry = stamp(details);
  await transaction(async (db) => {
    await enter(db, entry);
    appendToFile([entry]);
  });
}

/** Names everyone who goes, since an older backup may hold them in other classes or under other ids. */
async function spellOut(db: Db, asked: Partial<Erasure>): Promise<Erasure> {
  const erasure = { ...NOTHING, ...asked };
  const pupilIds = [...new Set([...erasure.pupilIds, ...(await pupilsOnlyIn(db, erasure.classIds))])];
  const merged = await db.pupil.findMany({ where: { mergedIds: { not: "[]" } } });
  const mergedIds = merged
    .filter(({ id }) => pupilIds.includes(id))
    .flatMap((pupil) => JSON.parse(pupil.mergedIds) as string[]);
  return { ...erasure, pupilIds, mergedIds };
}

export type Deletion = Omit<NewEntry, "erased"> & { erased: Partial<Erasure> };

/** The only way to delete. `decide` runs in the same transaction, and gives what goes or a reason to refuse. */
export async function deleteForGood<Problem extends string = never>(
  decide: (db: Db) => Promise<Deletion | Problem>,
): Promise<Problem | null> {
  const outcome = await transaction(async (db) => {
    const deletion = await decide(db);
    if (typeof deletion === "string") return deletion;
    const entry = stamp({ ...deletion, erased: await spellOut(db, deletion.erased) });
    const affected = await enter(db, entry);
    // If the commit then fails, the file still holds a confirmed deletion, which the next check makes.
    appendToFile([entry]);
    return affected;
  });
  if (typeof outcome === "string") return outcome;
  await finish(outcome);
  return null;
}

/**
 * Makes the database and the record's file agree, and gives how many deletions had to be made again. Call it on a
 * migrated database: before a restore, to save what only the database knows, and after one.
 */
export async function reapplyDeletions(): Promise<number> {
  const stored = await query((db) => db.privacyEntry.findMany({ orderBy: { at: "asc" } }));
  const { entries } = readFile();
  const inFile = new Set(entries.map(({ id }) => id));
  const inDatabase = new Set(stored.map(({ id }) => id));
  appendToFile(stored.filter(({ id }) => !inFile.has(id)).map(({ entry }) => readEntry(entry)));

  let count = 0;
  const missing = entries.filter(({ id }) => !inDatabase.has(id));
  for (const entry of missing.sort((a, b) => a.at.localeCompare(b.at))) {
    const affected = await transaction(async (db) =>
      (await db.privacyEntry.count({ where: { id: entry.id } })) > 0 ? null : enter(db, entry),
    );
    if (affected) count += 1;
    await finish(affected);
  }
  return count;
}

/** Clears the last traces of deleted rows from the disk, at a time when no lesson would have to wait. */
export async function rewriteIfDue(now: Date): Promise<void> {
  const due = await query(async (db) => {
    const lessons = await db.classSession.count({
      where: { kind: "lesson", endedAt: null, openUntil: { gt: now } },
    });
    return lessons > 0 ? null : db.setting.findUnique({ where: { key: REWRITE_DUE } });
  });
  if (due && (await rewriteDatabase())) await query((db) => db.setting.deleteMany({ where: due }));
}
