import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { makeDatabase, TEST_POSTGRES } from "../lib/db/testing/postgres-database";
import { BASE_SETTINGS, PORT, READY, runPipsum } from "./server";

/** Serves the production build on empty data. Specs inherit the settings, so `lib/db` opens the same database. */
export default async function startSchool() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-e2e-"));
  const DATABASE_URL = TEST_POSTGRES ? (await makeDatabase()).url : "";
  Object.assign(process.env, BASE_SETTINGS, { PIPSUM_DATA: folder, DATABASE_URL });
  const server = runPipsum(["serve"], { PORT: String(PORT), DATABASE_URL });
  await server.printed(READY);
  server.child.stderr.pipe(process.stderr);

  return async () => {
    await server.stop();
    fs.rmSync(folder, { recursive: true });
  };
}
