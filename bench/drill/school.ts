import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { startPostgres } from "../../lib/db/testing/postgres-server";
import { startServer, type Server } from "../client";
import { FaultProxy } from "../faults/proxy";
import { mountSmallDisk, NO_SMALL_DISK, type SmallDisk } from "../faults/small-disk";

export const DATABASES = ["sqlite", "postgresql"] as const;
export type Database = (typeof DATABASES)[number];

/** All that is under test: one server on SQLite or two on PostgreSQL, their disk, and the network in front. */
export interface School {
  servers: Server[];
  postgres: Awaited<ReturnType<typeof startPostgres>> | null;
  disk: SmallDisk | null;
  proxy: FaultProxy;
  proxyPort: number;
  dataFolder: string;
  databaseUrl: string;
  /** Starts a server in the place of one that has ended. */
  revive: (index: number) => Promise<void>;
  /** How many servers have ended without being killed. What each printed has been shown. */
  crashes: () => number;
  close: () => Promise<void>;
}

export async function openSchool(database: Database, megabytes: number): Promise<School> {
  const disk = mountSmallDisk(megabytes);
  if (!disk) console.log(`No disk will be filled. ${NO_SMALL_DISK}`);
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-drill-"));
  const servers: Server[] = [];
  const proxy = new FaultProxy([]);
  let crashes = 0;
  let postgres: School["postgres"] = null;

  async function close(): Promise<void> {
    proxy.close();
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
    await postgres?.remove();
    disk?.remove();
    fs.rmSync(scratch, { recursive: true });
  }

  try {
    if (database === "postgresql") postgres = await startPostgres({ durable: true, under: disk?.folder });
    const dataFolder = path.join((!postgres && disk?.folder) || scratch, "data");
    const databaseUrl = postgres?.url ?? "";
    const revive = async (index: number): Promise<void> => {
      const server = (servers[index] = await startServer({ dataFolder, databaseUrl }));
      proxy.serverPorts[index] = server.port;
      void server.exited.then((code) => {
        if (code === null) return;
        crashes += 1;
        console.error(server.output().slice(-4000));
      });
    };
    await Promise.all((postgres ? [0, 1] : [0]).map(revive));
    return {
      servers,
      postgres,
      disk,
      proxy,
      proxyPort: await proxy.listen(),
      dataFolder,
      databaseUrl,
      revive,
      close,
      crashes: () => crashes,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
