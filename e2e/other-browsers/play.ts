import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { startServer, Teacher } from "../../bench/client";
import { playLesson } from "./lesson";
import { BROWSERS, openBrowser } from "./webdriver";

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
if (!names.every((name) => Object.hasOwn(BROWSERS, name))) {
  console.error(`Usage: npm run browsers -- [${Object.keys(BROWSERS).join("] [")}]`);
  process.exit(2);
}
// Exit handlers stop the browser and the server.
process.on("SIGINT", () => process.exit(130));

for (const name of names) {
  const page = await openBrowser(name as keyof typeof BROWSERS);
  const shots = path.join("test-results", `${name}-${page.version}`);
  fs.mkdirSync(shots, { recursive: true });
  const taken = new Set<string>();
  async function shoot(screen: string) {
    if (!taken.has(screen)) await page.screenshot(path.join(shots, `${screen}.png`));
    taken.add(screen);
  }

  const dataFolder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-browsers-"));
  const server = await startServer({ dataFolder });
  try {
    await playLesson(page, server, await Teacher.signUp(server), shoot);
    console.log(`${name} ${page.version} played the lesson. Its screenshots are in ${shots}.`);
  } catch (error) {
    await shoot("failure");
    throw error;
  } finally {
    await Promise.all([page.close(), server.stop()]);
    fs.rmSync(dataFolder, { recursive: true });
  }
}
