import { createHmac } from "node:crypto";
import { headers } from "next/headers";
import { secret } from "../settings";

export interface Cookie {
  name: string;
  options: { httpOnly: true; sameSite: "lax"; path: "/"; secure: boolean };
}

/**
 * Browsers share cookies between the ports of a host, so the name carries a tag of the school: a demo beside the
 * real server signs nobody out. Over plain http a browser would drop a Secure cookie.
 */
export async function accountCookie(
  purpose: "teacher" | "browser" | "device" | "link" | "supply",
): Promise<Cookie> {
  const secure = (await headers()).get("x-forwarded-proto") === "https";
  const school = createHmac("sha256", secret()).update("cookie-name").digest("hex").slice(0, 8);
  return {
    name: `${secure ? "__Host-" : ""}pipsum-${purpose}-${school}`,
    options: { httpOnly: true, sameSite: "lax", path: "/", secure },
  };
}
