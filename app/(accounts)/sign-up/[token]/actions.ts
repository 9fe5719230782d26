"use server";

import { signUpFirstTeacher, type SignUpProblem } from "@/lib/accounts/first-teacher";

/** The token in the input is the authority. */
export async function signUp(input: unknown): Promise<SignUpProblem | null> {
  return signUpFirstTeacher(input);
}
