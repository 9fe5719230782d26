import { execFile } from "node:child_process";
import fs from "node:fs";
import { promisify } from "node:util";

const MS_A_TICK = 10;

/** Resident memory of the processes and their children, in MB. */
export async function rssMb(pids: number[]): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  let kb = 0;
  for (const line of stdout.trim().split("\n")) {
    const [pid = NaN, parent = NaN, rss = 0] = line.trim().split(/\s+/).map(Number);
    if (pids.includes(pid) || pids.includes(parent)) kb += rss;
  }
  return kb / 1024;
}

/** CPU time used so far by all the processes' threads. It is NaN except on Linux. */
export function cpuMs(pids: number[]): number {
  if (process.platform !== "linux") return NaN;
  return pids.reduce((total, pid) => {
    const fields = fs
      .readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /, "")
      .split(" ");
    const [user, system] = [Number(fields[11]), Number(fields[12])];
    return total + (user + system) * MS_A_TICK;
  }, 0);
}
