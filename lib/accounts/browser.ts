import { signIn } from "next-auth/react";

export type SignInProblem = "wrong" | "throttled" | "failed";

/** Runs in the browser. Returns what is wrong, or null once signed in. */
export async function signInWithPassword(email: string, password: string): Promise<SignInProblem | null> {
  try {
    // When the server is away, signIn leaves the page, and what was typed would be lost.
    if (!(await fetch("/api/health")).ok) return "failed";
    const result = await signIn("credentials", { email, password, redirect: false, callbackUrl: "/teach" });
    if (result?.error === "CredentialsSignin") return "wrong";
    if (result?.error === "throttled") return "throttled";
    return result?.ok && !result.error ? null : "failed";
  } catch {
    return "failed";
  }
}

/** Runs in the browser, and leaves the page for the provider's. */
export async function signInWithProvider(providerId: string, callbackUrl: string): Promise<void> {
  await signIn(providerId, { callbackUrl });
}
