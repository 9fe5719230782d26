export { classLoss, deleteClass, deleteOwnAccount, deletePupil, pupilData, removeTeacher } from "./deletions";
export { classesOnlyOf } from "./erase";
export { everythingAbout } from "./export";
export { writeZip } from "./export/zip";
export { reapplyDeletions, recordExport } from "./record";
export { applyRetention, findExpired, retentionMonths, setRetentionMonths } from "./retention";
export { startKeepingPrivacy } from "./upkeep";
export { readRecord, type NamedEntry } from "./read-record";
