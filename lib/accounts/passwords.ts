import { hash, verify } from "@node-rs/argon2";

/** Argon2id, with the library's default cost. Keyboards compose accents differently, hence the normalising. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"));
}

/** Without a hash it does the same work and says no, so the time taken does not reveal who has an account. */
export async function checkPassword(passwordHash: string | null, password: string): Promise<boolean> {
  if (passwordHash !== null) return verify(passwordHash, password.normalize("NFKC"));
  await hashPassword(password);
  return false;
}
