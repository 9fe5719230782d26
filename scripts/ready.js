import fs from "node:fs";
import path from "node:path";
import { prepareDriver } from "./driver.js";
import { readEnvFile } from "./env-file.js";
import { exitSaying, ROOT } from "./run.js";

/** What every command needs before its own code can load: the settings, the generated code and the SQLite driver. */
export async function getReady() {
  try {
    for (const [name, value] of Object.entries(readEnvFile(".env"))) process.env[name] ??= value;
    if (!fs.existsSync(path.join(ROOT, "lib/db/generated/made-from"))) {
      throw new Error(
        fs.existsSync(path.join(ROOT, "app"))
          ? `Pipsum has not been set up. Run \`npm run build\` in ${ROOT}, or \`npm start\`, which builds it first.`
          : "This package was made without being built. Pack or install Pipsum again, with npm allowed to run its scripts.",
      );
    }
    await prepareDriver();
  } catch (error) {
    exitSaying(error);
  }
}
