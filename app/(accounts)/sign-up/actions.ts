"use server";

import { clientAddress } from "@/app/_server/address";
import { signUp, type SignUpProblem } from "@/lib/accounts/sign-up";

/** The token in the input is the authority, unless sign-up is open. */
export async function signUpAction(input: unknown): Promise<SignUpProblem | null> {
  return signUp(input, await clientAddress());
}
