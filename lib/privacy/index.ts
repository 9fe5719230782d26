export {
  classLoss,
  deleteClass,
  deleteOwnAccount,
  deletePupil,
  pupilRights,
  removeTeacher,
} from "./deletions";
export type { ClassLoss, PupilRights } from "./deletions";
export { classesOnlyOf } from "./erase";
export { reapplyDeletions, recordExport } from "./record";
export { applyRetention, findExpired, retentionMonths, setRetentionMonths } from "./retention";
export { startKeepingPrivacy } from "./upkeep";
