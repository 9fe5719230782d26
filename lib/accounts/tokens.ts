import { createHash, randomBytes } from "node:crypto";

/** Only the hash of a link's token is stored, so a copy of the database opens nothing. */
export function idOfToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Too long to guess, so a link that carries one needs no throttle. */
export function newToken(): { token: string; id: string } {
  const token = randomBytes(18).toString("base64url");
  return { token, id: idOfToken(token) };
}
