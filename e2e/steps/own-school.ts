import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test as base } from "../fixtures";
import { PORT, runPipsum } from "../server";

/** The first of four ports that belong to this worker. */
export const OWN_PORT = PORT + 1 + 4 * Number(process.env.TEST_PARALLEL_INDEX ?? 0);

interface OwnSchool {
  folder: string;
  /** Starts `pipsum serve` on OWN_PORT, with the folder as its data. */
  serve: (settings?: Record<string, string>) => ReturnType<typeof runPipsum>;
}

/** For a test that needs a server of its own: one with no teachers, with other settings, or to be stopped. */
export const test = base.extend<{ school: OwnSchool }>({
  school: async ({}, use) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-e2e-"));
    const servers: ReturnType<typeof runPipsum>[] = [];
    await use({
      folder,
      serve(settings) {
        const server = runPipsum(["serve"], { PORT: String(OWN_PORT), PIPSUM_DATA: folder, ...settings });
        servers.push(server);
        return server;
      },
    });
    await Promise.all(servers.map((server) => server.stop()));
    fs.rmSync(folder, { recursive: true });
  },
});
