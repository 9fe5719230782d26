import { firstTeacherToken } from "../lib/accounts/first-teacher";
import { settings } from "../lib/settings";
import { localHost, reachableHosts } from "../lib/settings/network";
import { startServer } from "./server";

/** The address for this computer's own browser. */
export function localOrigin(port: number): string {
  return `http://${localHost(settings().host)}:${port}`;
}

/** Prints where the server can be reached. */
export function announce(port: number): void {
  const { publicUrl, host, dataFolder, databaseUrl } = settings();
  const [best, ...others] = publicUrl
    ? [publicUrl]
    : reachableHosts(host).map((name) => `http://${name}:${port}`);
  const unreachable = host
    ? "none, as PIPSUM_HOST keeps Pipsum to this computer"
    : "none, as this computer is on no network";
  console.log(
    [
      "\nPipsum is ready. Press Ctrl+C to stop it.\n",
      `  On this computer:  ${localOrigin(port)}`,
      `  On tablets:        ${best ?? unreachable}`,
      ...others.map((origin) => `                or:  ${origin}`),
      `  Test a tablet:     ${localOrigin(port)}/test-a-tablet`,
      ...(databaseUrl ? ["  Database:          PostgreSQL"] : []),
      `  Data folder:       ${dataFolder}\n`,
    ].join("\n"),
  );
}

export async function serve(): Promise<void> {
  const port = await startServer();
  const token = await firstTeacherToken();
  announce(port);
  if (token === null) return;
  const link = `${settings().publicUrl ?? localOrigin(port)}/sign-up/${token}`;
  console.log(`Open this link to make the first teacher's account. It works once:\n\n  ${link}\n`);
}
