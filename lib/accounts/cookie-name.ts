import { createHmac } from "node:crypto";
import { secret } from "../settings";

export type CookiePurpose = "teacher" | "browser" | "device" | "link" | "supply";

let school = { key: "", tag: "" };

/**
 * Browsers share cookies between the ports of a host, so the name carries a tag of the school: a demo beside the
 * real server signs nobody out.
 */
export function cookieName(purpose: CookiePurpose, secure: boolean): string {
  const key = secret();
  if (school.key !== key) {
    school = { key, tag: createHmac("sha256", key).update("cookie-name").digest("hex").slice(0, 8) };
  }
  return `${secure ? "__Host-" : ""}pipsum-${purpose}-${school.tag}`;
}
