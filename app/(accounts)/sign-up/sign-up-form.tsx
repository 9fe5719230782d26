"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { SHORTEST_PASSWORD } from "@/lib/accounts/limits";
import { AccountForm, type AccountProblem, signInAfter } from "../account-form";
import { PasswordField } from "../password-field";
import { signUpAction } from "./actions";

export function SignUpForm({ token, invited }: { token: string; invited?: string }): ReactNode {
  const t = useTranslations("accounts");

  async function send(typed: (field: string) => string): Promise<AccountProblem | null> {
    const [name, email, password] = [typed("name"), typed("email"), typed("password")];
    return signInAfter(await signUpAction({ token, name, email, password }), email, password);
  }

  return (
    <AccountForm kind="signUp" send={send}>
      <Field label={t("signUp.name")}>
        <input name="name" autoComplete="name" required className="input" />
      </Field>
      <Field label={t("email")} note={t("signUp.emailNote")}>
        <input
          name="email"
          type="email"
          autoComplete="username"
          required
          defaultValue={invited}
          readOnly={invited !== undefined}
          className="input read-only:bg-paper"
        />
      </Field>
      <PasswordField
        autoComplete="new-password"
        note={t("signUp.passwordNote", { shortest: SHORTEST_PASSWORD })}
      />
    </AccountForm>
  );
}
