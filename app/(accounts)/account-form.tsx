"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { type SignInProblem, signInWithPassword } from "@/lib/accounts/browser";
import type { SignUpProblem } from "@/lib/accounts/sign-up";
import { LIMITS } from "@/lib/accounts/limits";
import { bringIntoView, Problem } from "../_ui/field";
import { useHydrated } from "../_ui/use-hydrated";

export type AccountProblem = SignInProblem | SignUpProblem;

/** Signs in with a password that has just been set, unless setting it went wrong. */
export async function signInAfter(
  problem: SignUpProblem | null,
  email: string,
  password: string,
): Promise<AccountProblem | null> {
  if (problem && problem !== "link" && problem !== "taken") return problem;
  // What is in the way may be this teacher's own first try, whose reply was lost.
  const signInProblem = await signInWithPassword(email, password);
  return signInProblem && (problem ?? signInProblem);
}

interface AccountFormProps {
  kind: "signIn" | "signUp" | "reset";
  /** Returns what is wrong, or null once the teacher is signed in. */
  send: (typed: (field: string) => string) => Promise<AccountProblem | null>;
  children: ReactNode;
}

/** Signs a teacher in and opens their classes. After a problem, the fields keep what was typed. */
export function AccountForm({ kind, send, children }: AccountFormProps): ReactNode {
  const t = useTranslations("accounts");
  const router = useRouter();
  const [problem, setProblem] = useState<AccountProblem | null>(null);
  const [busy, startTransition] = useTransition();
  // Until the scripts arrive, the browser would send the form itself, to no effect.
  const ready = useHydrated();

  function submit(fields: FormData): void {
    setProblem(null);
    startTransition(async () => {
      const outcome = await send((field) => fields.get(field) as string).catch(() => "failed" as const);
      startTransition(() => (outcome ? setProblem(outcome) : router.replace("/teach")));
    });
  }

  return (
    <form
      method="post"
      className="grid gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) submit(new FormData(event.currentTarget));
      }}
    >
      {children}
      {problem && (
        <div ref={bringIntoView} className="scroll-mb-20">
          <Problem>{t(`problems.${problem}`, LIMITS)}</Problem>
        </div>
      )}
      <button
        disabled={!ready}
        aria-disabled={busy}
        className="button-gold min-h-12 text-lg aria-disabled:opacity-60"
      >
        {t(`${kind}.${busy ? "busy" : "submit"}`)}
      </button>
    </form>
  );
}
