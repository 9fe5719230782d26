import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { forgetSettings } from "../../settings";
import { closeDatabase, migrate } from "..";

/**
 * Gives each test an empty, migrated database in a temporary data folder.
 * With `{ shared: true }` the tests of the file or `describe` share one, which `beforeAll` can fill.
 */
export function useFreshDatabase({ shared = false } = {}): void {
  let folder: string;

  (shared ? beforeAll : beforeEach)(async () => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-test-"));
    process.env.PIPSUM_DATA = folder;
    delete process.env.DATABASE_URL;
    forgetSettings();
    await migrate();
  });

  (shared ? afterAll : afterEach)(async () => {
    await closeDatabase();
    fs.rmSync(folder, { recursive: true });
  });
}
