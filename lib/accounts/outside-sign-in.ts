import { cookies } from "next/headers";
import { accountCookie } from "./cookies";
import { type Outsider, signInOutsider } from "./identities";
import type { SignIn } from "./teachers";

const CARRY_SECONDS = 15 * 60;

/**
 * Carries a link's token to the provider and back. Every sign-in there starts with this call, so that on a shared
 * computer nobody picks up a token that a colleague abandoned.
 */
export async function carryLink(token: string | null): Promise<void> {
  const jar = await cookies();
  const { name, options } = await accountCookie("link");
  if (token) jar.set(name, token, { ...options, maxAge: CARRY_SECONDS });
  else jar.delete({ name, ...options });
}

/** Gives the sign-in, or the address of the page that says why not. */
export async function admitOutsider(outsider: Outsider): Promise<SignIn | string> {
  const token = (await cookies()).get((await accountCookie("link")).name)?.value ?? "";
  await carryLink(null);
  const outcome = await signInOutsider(outsider, token === "" ? null : token);
  return typeof outcome === "string" ? `/sign-in?error=${outcome}` : outcome;
}
