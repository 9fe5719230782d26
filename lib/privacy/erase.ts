import { withdrawAccess } from "../accounts/sign-ins";
import type { Db } from "../db";
import { forgetPupil } from "../sessions/forget";
import type { Erasure } from "./entry";

/** Who must be told, once the deletion is committed. */
export interface Affected {
  sessionIds: string[];
  teacherIds: string[];
}

/** The pupils who are in no class but these. Nobody could reach them once the classes had gone. */
export async function pupilsOnlyIn(db: Db, classIds: string[]): Promise<string[]> {
  if (classIds.length === 0) return [];
  const inThese = { classId: { in: classIds } };
  const pupils = await db.pupil.findMany({
    where: { enrolments: { some: inThese, every: inThese } },
    select: { id: true },
  });
  return pupils.map(({ id }) => id);
}

/** The classes that nobody else teaches. */
export function classesOnlyOf(db: Db, teacherId: string): Promise<{ id: string; name: string }[]> {
  return db.class.findMany({
    where: { teachers: { some: { teacherId }, every: { teacherId } } },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });
}

async function erasePupil(db: Db, pupilId: string): Promise<string[]> {
  const sessions = await db.classSession.updateManyAndReturn({
    where: { class: { enrolments: { some: { pupilId } } } },
    data: { revision: { increment: 1 } },
    select: { id: true },
  });
  await forgetPupil(db, pupilId);
  await db.pupil.deleteMany({ where: { id: pupilId } });
  return sessions.map(({ id }) => id);
}

async function eraseTeacher(db: Db, { id, heirId }: NonNullable<Erasure["teacher"]>): Promise<void> {
  // An older backup may not hold the heir. With no administrator either, the next one finds the classes listed.
  const heir =
    (await db.teacher.findFirst({ where: { id: heirId ?? "" } })) ??
    (await db.teacher.findFirst({
      where: { isAdmin: true, id: { not: id } },
      orderBy: { createdAt: "asc" },
    }));
  if (heir) {
    const classes = await classesOnlyOf(db, id);
    await db.classTeacher.createMany({
      data: classes.map(({ id }) => ({ classId: id, teacherId: heir.id })),
    });
  }
  await withdrawAccess(db, id);
  await db.teacher.deleteMany({ where: { id } });
}

/** Deletes whichever of these the database holds, and all that hangs from them. */
export async function erase(db: Db, erasure: Erasure): Promise<Affected> {
  const { classIds, teacher } = erasure;
  const inClasses = { classId: { in: classIds } };
  const pupilIds = new Set([
    ...erasure.pupilIds,
    ...erasure.mergedIds,
    ...(await pupilsOnlyIn(db, classIds)),
  ]);
  const sessions = await db.classSession.findMany({ where: inClasses, select: { id: true } });
  const teachers = await db.classTeacher.findMany({ where: inClasses });
  const sessionIds = new Set([...erasure.sessionIds, ...sessions.map(({ id }) => id)]);

  for (const id of erasure.sessionIds) await db.classSession.deleteMany({ where: { id } });
  await db.class.deleteMany({ where: { id: { in: classIds } } });
  for (const pupilId of pupilIds) for (const id of await erasePupil(db, pupilId)) sessionIds.add(id);
  if (teacher) await eraseTeacher(db, teacher);
  return {
    sessionIds: [...sessionIds],
    teacherIds: [...teachers.map(({ teacherId }) => teacherId), ...(teacher ? [teacher.id] : [])],
  };
}
