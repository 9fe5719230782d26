export { backUpAside } from "./aside";
export { dailyBackupProblem, startDailyBackups } from "./daily";
export { listBackups } from "./folder";
