import { headers } from "next/headers";
import { settings } from "@/lib/settings";
import { isThisComputer, reachableHosts } from "@/lib/settings/network";

// The X-Forwarded headers can be believed here: bin/forwarded.ts has rewritten them.

/** The origin for join addresses and QR codes. The teacher may be on localhost, which no tablet can reach. */
export async function tabletOrigin(): Promise<string> {
  const { publicUrl, host } = settings();
  if (publicUrl) return publicUrl;
  const request = await headers();
  const url = new URL(
    `${request.get("x-forwarded-proto") ?? "http"}://${request.get("x-forwarded-host") ?? "localhost"}`,
  );
  if (isThisComputer(url.hostname)) url.hostname = reachableHosts(host)[0] ?? url.hostname;
  return url.origin;
}

/** The IP address that the request came from. A whole school may share one. */
export async function clientAddress(): Promise<string> {
  return (await headers()).get("x-forwarded-for") ?? "";
}
