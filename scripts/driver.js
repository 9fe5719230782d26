import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { ROOT, run, step } from "./run.js";

// In a process of its own, since a driver for another version of Node can crash the one that loads it.
function driverWorks() {
  const trial = "new (require('better-sqlite3'))(':memory:').close()";
  return spawnSync(process.execPath, ["--input-type=commonjs", "-e", trial], { cwd: ROOT }).status === 0;
}

/** The folder whose node_modules holds the driver. For an installed package, that is usually above Pipsum's own. */
function driverProject() {
  try {
    return path.join(createRequire(import.meta.url).resolve("better-sqlite3/package.json"), "../../..");
  } catch {
    throw new Error(`Pipsum's packages are missing. Install it again, or run \`npm start\` in ${ROOT}.`);
  }
}

/** The driver is the one package with an install script that matters. A new version of Node needs it run again. */
export async function prepareDriver() {
  if (driverWorks()) return;
  const folder = driverProject();
  const failure = `The SQLite driver is not ready for this version of Node.js, and could not be downloaded or compiled.
Run \`npm rebuild better-sqlite3\` in ${folder}, as a user who may write there.
Compiling needs Python, make and a C++ compiler, and npm must be allowed to run that package's install script.`;
  await step("Preparing the SQLite driver", "a few minutes if it has to be compiled", async () => {
    await run(failure, "npm", ["rebuild", "better-sqlite3"], folder);
    if (!driverWorks()) throw new Error(failure);
  });
}
