import { fullName } from "../../classes/roster/names";
import { type Prisma, query } from "../../db";

/** One class, or one pupil in every class. */
export type Subject = { classId: string } | { pupilId: string };

export type Session = Prisma.ClassSessionGetPayload<{
  include: { class: true; activities: true; seats: { include: { grants: true } } };
}>;

/** Whom and what an export covers. A pupil's holds nothing about any other child. */
export interface Scope {
  enrolments: Prisma.EnrolmentGetPayload<{
    include: {
      pupil: { include: { card: { select: { issuedAt: true } } } };
      class: { include: { teachers: { select: { teacher: { select: { name: true } } } } } };
    };
  }>[];
  sessions: Session[];
  /** Narrows a class session's rows to the subject's. */
  own: { pupilId?: string };
  nameOf: (pupilId: string) => string;
}

export async function loadScope(subject: Subject): Promise<Scope> {
  const own = "pupilId" in subject ? subject : {};
  const enrolments = await query((db) =>
    db.enrolment.findMany({
      where: subject,
      include: {
        pupil: { include: { card: { select: { issuedAt: true } } } },
        class: { include: { teachers: { select: { teacher: { select: { name: true } } } } } },
      },
      orderBy: [{ pupil: { given: "asc" } }, { pupil: { family: "asc" } }, { class: { createdAt: "asc" } }],
    }),
  );
  const sessions = await query((db) =>
    db.classSession.findMany({
      where:
        "classId" in subject
          ? subject
          : {
              classId: { in: enrolments.map(({ classId }) => classId) },
              OR: [
                { seats: { some: own } },
                { answers: { some: own } },
                { activities: { some: { plan: { contains: subject.pupilId } } } },
              ],
            },
      include: {
        class: true,
        activities: { orderBy: { number: "asc" } },
        seats: { where: own, include: { grants: true } },
      },
      orderBy: { createdAt: "asc" },
    }),
  );
  const names = new Map(enrolments.map(({ pupil }) => [pupil.id, fullName(pupil)]));
  return { enrolments, sessions, own, nameOf: (pupilId) => names.get(pupilId) ?? pupilId };
}
