import { storeSupports, type Support } from "../learning/supports";
import { changeClass, type Outcome } from "./change";
import { requireEnrolment } from "./enrol";

/** Replaces a pupil's supports. They follow the pupil to any other class. */
export function setSupports(
  classId: string,
  pupilId: string,
  supports: readonly Support[],
): Promise<Outcome> {
  return changeClass(classId, async (db) => {
    await requireEnrolment(db, classId, pupilId);
    await db.pupil.update({ where: { id: pupilId }, data: { supports: storeSupports(supports) } });
  });
}
