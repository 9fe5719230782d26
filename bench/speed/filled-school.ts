import fs from "node:fs";
import path from "node:path";
import { run, step } from "../../scripts/run.js";
import { fingerprint } from "../../scripts/stamp.js";
import { ROOT, type Account } from "../client";
import { WORK, type Cleanup } from "./cleanup";
import { startSchool, type Site } from "./site";

const SCRIPT = "bench/speed/testing/fill-school.ts";

/** The teacher of the class that has a year of answers. */
const READER: Account = { email: "reader@school.example", password: "eleven blue counters" };
/** Another teacher, who has no class yet. */
export const PLAYER: Account = { email: "player@school.example", password: "twelve red counters" };

export interface Year {
  pupils: number;
  lessons: number;
  turns: number;
  /** Each as big as the reader's class. */
  otherClasses: number;
}

export interface FilledSchool extends Site {
  classId: string;
  pupilId: string;
  answers: number;
  otherAnswers: number;
}

/** Filling takes minutes, so a school is kept for the day, unless the schema or the simulated pupils change. */
async function fill(year: Year): Promise<string> {
  const folder = path.join(WORK, `school-${Object.values(year).join("-")}`);
  const stamp = path.join(folder, "made-from");
  const wanted = `${new Date().toDateString()} ${fingerprint(ROOT, ["prisma", "lib/learning", "lib/games"])}`;
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === wanted) return folder;
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  const order = JSON.stringify({ ...year, reader: READER, player: PLAYER });
  await step("Simulating a school's year", "up to a few minutes", () =>
    run("The school could not be filled.", process.execPath, ["--import", "tsx", SCRIPT, folder, order]),
  );
  fs.writeFileSync(stamp, wanted);
  return folder;
}

/** A server on a copy of a school with a simulated year behind it. Its teacher is the reader. */
export async function startFilledSchool(cleanup: Cleanup, year: Year): Promise<FilledSchool> {
  const folder = cleanup.folder();
  fs.cpSync(await fill(year), folder, { recursive: true });
  const filled = fs.readFileSync(path.join(folder, "filled.json"), "utf8");
  const site = await startSchool(cleanup, { folder, account: READER });
  return { ...site, ...(JSON.parse(filled) as Omit<FilledSchool, keyof Site>) };
}

/** Reads one of the class's pages or exports to its last byte, and gives the time taken. */
export async function readReport(school: FilledSchool, page: string, mustHold: string): Promise<number> {
  const start = performance.now();
  const { status, text } = await school.teacher.browser.request(`/teach/classes/${school.classId}/${page}`);
  const ms = performance.now() - start;
  if (status !== 200 || !text.includes(mustHold))
    throw new Error(`${page} replied ${status}, without ${mustHold}.`);
  return ms;
}

/** Only a progress page with figures on it links to a pupil. */
export function readProgress(school: FilledSchool): Promise<number> {
  return readReport(school, "progress?period=all", `/pupils/${school.pupilId}`);
}
