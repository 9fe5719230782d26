"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { signInWithPassword } from "@/lib/accounts/browser";
import { SHORTEST_PASSWORD } from "@/lib/accounts/limits";
import { AccountForm, type AccountProblem } from "../../account-form";
import { PasswordField } from "../../password-field";
import { signUp } from "./actions";

export function SignUpForm({ token }: { token: string }): ReactNode {
  const t = useTranslations("accounts");

  async function send(typed: (field: string) => string): Promise<AccountProblem | null> {
    const [name, email, password] = [typed("name"), typed("email"), typed("password")];
    const problem = await signUp({ token, name, email, password });
    if (problem && problem !== "link") return problem;
    // A spent link may be this teacher's own first try, whose reply was lost.
    const signInProblem = await signInWithPassword(email, password);
    return signInProblem && (problem ?? signInProblem);
  }

  return (
    <AccountForm kind="signUp" send={send}>
      <Field label={t("signUp.name")}>
        <input name="name" autoComplete="name" required className="input" />
      </Field>
      <Field label={t("email")} note={t("signUp.emailNote")}>
        <input name="email" type="email" autoComplete="username" required className="input" />
      </Field>
      <PasswordField
        autoComplete="new-password"
        note={t("signUp.passwordNote", { shortest: SHORTEST_PASSWORD })}
      />
    </AccountForm>
  );
}
