"use server";

import { carryLink } from "@/lib/accounts/outside-sign-in";
import { tokenSchema } from "@/lib/accounts/schemas";

/** Anyone may call it: the token is judged when the provider sends them back. */
export async function beginOutsideSignInAction(token: unknown): Promise<void> {
  await carryLink(tokenSchema.safeParse(token).data ?? null);
}
