import { transaction } from "../db";
import { enrolNew } from "./enrol";

export interface NewClass {
  teacherId: string;
  name: string;
  timeZone: string;
  pupils: readonly { given: string; family?: string; externalId?: string }[];
}

/** `pupilIds` is in the order of `pupils`, of whom there may be up to `MAX_PUPILS`. */
export function createClass({
  teacherId,
  name,
  timeZone,
  pupils,
}: NewClass): Promise<{ id: string; pupilIds: string[] }> {
  return transaction(async (db) => {
    const { id } = await db.class.create({ data: { name, timeZone, teachers: { create: { teacherId } } } });
    const pupilIds: string[] = [];
    for (const { family = "", ...pupil } of pupils)
      pupilIds.push(await enrolNew(db, id, { ...pupil, family }));
    return { id, pupilIds };
  });
}
