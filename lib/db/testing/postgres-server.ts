import { execFile, execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { freePort } from "./free-port";

/** Debian keeps the server's programs off PATH. */
function programFolder() {
  const debian = "/usr/lib/postgresql";
  const versions = fs.existsSync(debian) ? fs.readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(path.delimiter),
    ...versions.map((version) => path.join(debian, version, "bin")),
  ];
  const found = folders.find((folder) => fs.existsSync(path.join(folder, "initdb")));
  if (!found)
    throw new Error("These tests need PostgreSQL's initdb and pg_ctl. Install them, or put them on PATH.");
  return found;
}

/** A PostgreSQL of its own on loopback, in a temporary folder. Without `durable` it never waits for the disk. */
export async function startPostgres({ port = 0, durable = false, under = os.tmpdir() } = {}) {
  const programs = programFolder();
  const folder = fs.mkdtempSync(path.join(under, "pipsum-postgres-"));
  // PostgreSQL will not run as root.
  const idOf = (option: string) => Number(execFileSync("id", [option, "nobody"]).toString());
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) fs.chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...words: string[]) =>
    promisify(execFile)(path.join(programs, program), ["-D", "data", ...words], { cwd: folder, ...user });

  port ||= await freePort();
  await run("initdb", "--no-sync", "--auth=trust", "--username=pipsum", "--encoding=UTF8", "--locale=C");
  fs.appendFileSync(
    path.join(folder, "data/postgresql.conf"),
    // A time zone far from UTC shows up any date that depends on it.
    `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nfsync = ${durable}\ntimezone = 'Pacific/Auckland'\n`,
  );
  const start = () => run("pg_ctl", "start", "--wait", "--log=log");
  /** "immediate" is a crash: the next start recovers from the log. */
  const stop = (mode: "fast" | "immediate" = "fast") => run("pg_ctl", "stop", "--wait", `--mode=${mode}`);
  await start();
  return {
    url: `postgres://pipsum@127.0.0.1:${port}/postgres`,
    start,
    stop,
    isRunning: () =>
      run("pg_ctl", "status").then(
        () => true,
        () => false,
      ),
    async remove() {
      if (fs.existsSync(path.join(folder, "data/postmaster.pid"))) await stop("immediate");
      fs.rmSync(folder, { recursive: true });
    },
  };
}
