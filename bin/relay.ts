import { openChannel } from "../lib/db/postgres/channel";
import { startRelay } from "../lib/live/relay";
import { settings } from "../lib/settings";

let stop: (() => Promise<void>) | undefined;

/** With PostgreSQL, shares live notices with the other servers. */
export async function joinOtherServers(): Promise<void> {
  const { databaseUrl } = settings();
  if (databaseUrl) stop = await startRelay((listener) => openChannel(databaseUrl, listener));
}

export async function leaveOtherServers(): Promise<void> {
  await stop?.();
}
