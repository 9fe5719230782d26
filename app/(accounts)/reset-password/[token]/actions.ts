"use server";

import { resetPassword } from "@/lib/accounts/new-password";
import type { InputProblem } from "@/lib/accounts/schemas";

/** The token in the input is the authority. */
export async function resetPasswordAction(input: unknown): Promise<InputProblem | null> {
  return resetPassword(input);
}
