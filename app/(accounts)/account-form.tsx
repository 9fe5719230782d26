"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useSyncExternalStore, useTransition } from "react";
import type { SignInProblem } from "@/lib/accounts/browser";
import type { SignUpProblem } from "@/lib/accounts/first-teacher";
import { LONGEST_NAME, LONGEST_PASSWORD, SHORTEST_PASSWORD, THROTTLE_MINUTES } from "@/lib/accounts/limits";
import { Problem } from "../_ui/field";

export type AccountProblem = SignInProblem | SignUpProblem;

const LIMITS = {
  minutes: THROTTLE_MINUTES,
  longestName: LONGEST_NAME,
  shortest: SHORTEST_PASSWORD,
  longest: LONGEST_PASSWORD,
};

interface AccountFormProps {
  kind: "signIn" | "signUp";
  /** Returns what is wrong, or null once the teacher is signed in. */
  send: (typed: (field: string) => string) => Promise<AccountProblem | null>;
  children: ReactNode;
}

const neverChanges = () => (): void => undefined;

/** On a phone, a problem would otherwise appear below the fold. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Signs a teacher in and opens their classes. After a problem, the fields keep what was typed. */
export function AccountForm({ kind, send, children }: AccountFormProps): ReactNode {
  const t = useTranslations("accounts");
  const router = useRouter();
  const [problem, setProblem] = useState<AccountProblem | null>(null);
  const [busy, startTransition] = useTransition();
  // Until the scripts arrive, the browser would send the form itself, to no effect.
  const ready = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );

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
        <div ref={reveal} className="scroll-mb-20">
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
