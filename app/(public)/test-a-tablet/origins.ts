import { clientAddress, tabletOrigin } from "@/app/_server/address";
import { settings } from "@/lib/settings";
import { isThisComputer, reachableHosts } from "@/lib/settings/network";

/** Where a tablet might reach this server, with the board's address first. Empty if it is sure not to. */
export async function originsToTry(): Promise<string[]> {
  const { publicUrl, host } = settings();
  const best = new URL(await tabletOrigin());
  if (isThisComputer(best.hostname)) return [];
  // The computer's other networks are shown only to someone who is sitting at it.
  const client = await clientAddress();
  const others = !publicUrl && (client === "::1" || isThisComputer(client)) ? reachableHosts(host) : [];
  const origins = others.map((hostname) => Object.assign(new URL(best), { hostname }).origin);
  return [...new Set([best.origin, ...origins])];
}
