import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export interface SmallDisk {
  folder: string;
  /** Takes every free byte. */
  fill: () => void;
  free: () => void;
  /** Call it once nothing is using the disk. */
  remove: () => void;
}

export const NO_SMALL_DISK = "Mounting a small disk needs Linux and root.";

/** A disk of its own in memory, so that filling it cannot touch the computer's. Null if none can be mounted. */
export function mountSmallDisk(megabytes: number): SmallDisk | null {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-disk-"));
  const { status } = spawnSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", folder]);
  if (status !== 0 || fs.statSync(folder).dev === fs.statSync(os.tmpdir()).dev) {
    fs.rmdirSync(folder);
    return null;
  }
  const filler = path.join(folder, "filler");

  function remove(): void {
    process.off("exit", remove);
    execFileSync("umount", ["--lazy", folder]);
    fs.rmdirSync(folder);
  }
  process.on("exit", remove);

  return {
    folder,
    fill() {
      const block = Buffer.alloc(2 ** 20);
      try {
        for (let written = 0; written <= megabytes; written++) fs.appendFileSync(filler, block);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
    },
    free: () => fs.rmSync(filler, { force: true }),
    remove,
  };
}
