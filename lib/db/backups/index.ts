export { backUpAside } from "./aside";
export { dailyBackupProblem, startDailyBackups } from "./daily";
export { type Backup, backupsFolder, listBackups } from "./folder";
