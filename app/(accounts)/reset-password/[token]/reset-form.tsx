"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { SHORTEST_PASSWORD } from "@/lib/accounts/limits";
import { AccountForm, signInAfter } from "../../account-form";
import { PasswordField } from "../../password-field";
import { resetPasswordAction } from "./actions";

export function ResetForm({ token, email }: { token: string; email: string }): ReactNode {
  const t = useTranslations("accounts");
  return (
    <AccountForm
      kind="reset"
      send={async (typed) =>
        signInAfter(
          await resetPasswordAction({ token, password: typed("password") }),
          email,
          typed("password"),
        )
      }
    >
      <Field label={t("email")}>
        <input value={email} readOnly autoComplete="username" className="input bg-paper" />
      </Field>
      <PasswordField
        label={t("newPassword")}
        autoComplete="new-password"
        note={t("signUp.passwordNote", { shortest: SHORTEST_PASSWORD })}
      />
    </AccountForm>
  );
}
