import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { forgetSettings } from "../../settings";
import { closeDatabase, migrate } from "..";
import { makeDatabase, TEST_POSTGRES } from "./postgres-database";

export { TEST_POSTGRES };

/**
 * Gives each test an empty, migrated database and a temporary data folder: PostgreSQL under `npm run test:postgres`,
 * unless the tests are `sqliteOnly`. With `shared` the tests of the file or `describe` share one, which `beforeAll`
 * can fill.
 */
export function useFreshDatabase({ shared = false, sqliteOnly = false } = {}): void {
  let folder: string;
  let postgres: Awaited<ReturnType<typeof makeDatabase>> | undefined;

  (shared ? beforeAll : beforeEach)(async () => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-test-"));
    postgres = TEST_POSTGRES && !sqliteOnly ? await makeDatabase() : undefined;
    Object.assign(process.env, { PIPSUM_DATA: folder, DATABASE_URL: postgres?.url ?? "" });
    forgetSettings();
    await migrate();
  });

  (shared ? afterAll : afterEach)(async () => {
    await closeDatabase();
    await postgres?.drop();
    fs.rmSync(folder, { recursive: true });
  });
}
