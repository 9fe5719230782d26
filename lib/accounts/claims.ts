import type { Provider } from "../settings";
import type { Outsider } from "./identities";
import { LONGEST_NAME } from "./limits";
import { nameSchema, newEmailSchema } from "./schemas";

export type Claims = Record<string, unknown> & { sub: string };

// Some providers write their truth values as text.
const isTrue = (claim: unknown): boolean => claim === true || claim === "true" || claim === "1";

/** Whether the provider stands behind the address today. */
function isVerified(issuer: string, claims: Claims, email: string): boolean {
  const { hostname } = new URL(issuer);
  // Microsoft's `email` is whatever a directory says. Only `xms_edov` shows that the directory owns the domain.
  if (hostname === "login.microsoftonline.com") return isTrue(claims.xms_edov);
  // Google checks an address at another host only once, and it may have changed hands since.
  if (hostname === "accounts.google.com" && !claims.hd && !email.endsWith("@gmail.com")) return false;
  return isTrue(claims.email_verified);
}

export function outsiderOf({ issuer }: Pick<Provider, "issuer">, claims: Claims): Outsider {
  const email = newEmailSchema.safeParse(claims.email).data;
  const name =
    typeof claims.name === "string" ? claims.name.slice(0, LONGEST_NAME).replace(/\p{Cs}/gu, "") : "";
  return {
    issuer,
    subject: claims.sub,
    name: nameSchema.safeParse(name).data ?? null,
    verifiedEmail: email && isVerified(issuer, claims, email) ? email : null,
  };
}
