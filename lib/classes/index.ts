export type { Outcome } from "./change";
export { createClass } from "./classes";
export { listPupilRecords, listPupils, type ClassPupil, type PupilRecord } from "./list";
export { setSupports } from "./pupils";
