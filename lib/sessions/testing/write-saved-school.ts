import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { closeDatabase, migrate } from "../../db";
import { backUp } from "../../db/backups/make";
import { PROVIDERS, readMigrations } from "../../db/migrations";
import { solve } from "../../learning/questions";
import { planFor, startedLesson } from "./lesson";

// `npm run db:fixture -- 1.2.0` saves a school that every later version must open.
const name = process.argv[2];
if (!name) throw new Error("Name the version: npm run db:fixture -- 1.2.0");
const place = (stem: string) => path.join(import.meta.dirname, "saved-schools", stem);
if (fs.existsSync(place(`${name}.json`))) {
  throw new Error(`The school of ${name} is already saved, and a released version's data never changes.`);
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-fixture-"));
Object.assign(process.env, { PIPSUM_DATA: folder, DATABASE_URL: "" });
await migrate();

// One round is over. In the next, Ada has a hint on her screen, Ben has a sum, and Zoë has yet to roll.
const lesson = await startedLesson(["Ada", "Ben", "Zoë"], planFor("boston", { settings: { rounds: 3 } }));
const { Ada, Ben, Zoë } = lesson.tablets;
async function playUntilSum(tablet) {
  while ((await tablet.task()).question?.kind !== "add") await tablet.move();
}
for (const tablet of [Ada, Ben, Zoë]) {
  await playUntilSum(tablet);
  await tablet.move();
}
for (const tablet of [Ada, Ben]) await playUntilSum(tablet);
const lastMove = await Ada.prepare((question) => ({ typed: solve(question) + 1, ms: 5000 }));
await Ada.send(lastMove);

const notes = {
  savedAt: new Date(),
  migrations: Object.fromEntries(
    PROVIDERS.map((provider) => [provider, readMigrations(provider).map(({ checksum }) => checksum)]),
  ),
  sessionId: lesson.sessionId,
  lastMove,
  tablets: Object.entries(lesson.tablets).map(([name, { deviceId }]) => ({
    name,
    deviceId,
    pupilId: lesson.ids[name],
  })),
};
fs.writeFileSync(place(`${name}.db.gz`), gzipSync(fs.readFileSync(await backUp("manual"))));
fs.writeFileSync(place(`${name}.json`), `${JSON.stringify(notes, null, 2)}\n`);
await closeDatabase();
fs.rmSync(folder, { recursive: true });
console.log(`Wrote ${place(name)}.db.gz and .json`);
