import { randomUUID } from "node:crypto";
import { z } from "zod";

const ids = z.array(z.string()).default([]);

const erasureSchema = z.object({
  pupilIds: ids,
  /** Earlier ids of those pupils, from before a merge. */
  mergedIds: ids,
  classIds: ids,
  sessionIds: ids,
  /** The heir takes the classes that would be left with no teacher. */
  teacher: z.object({ id: z.string(), heirId: z.string().nullable() }).optional(),
});

/** What one deletion removes. It is enough to make the same deletion again. */
export type Erasure = z.infer<typeof erasureSchema>;

export const NOTHING: Erasure = erasureSchema.parse({});

/** One line of the record of exports and deletions. It outlives those it is about, so it holds no names. */
const entrySchema = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  action: z.enum([
    "exportPupil",
    "exportClass",
    "exportReport",
    "exportBackup",
    "deletePupil",
    "deleteClass",
    "deleteAccount",
    "retention",
  ]),
  /** The teacher who asked. Null when the retention period ran out. */
  by: z.string().nullable(),
  classId: z.string().optional(),
  pupilId: z.string().optional(),
  erased: erasureSchema.optional(),
});

export type Entry = z.infer<typeof entrySchema>;
export type NewEntry = Omit<Entry, "id" | "at">;

export function stamp(entry: NewEntry): Entry {
  return { id: randomUUID(), at: new Date().toISOString(), ...entry };
}

export function readEntry(json: string): Entry {
  return entrySchema.parse(JSON.parse(json));
}
