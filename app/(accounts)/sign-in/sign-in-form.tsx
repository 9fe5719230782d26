"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { signInWithPassword } from "@/lib/accounts/browser";
import { AccountForm } from "../account-form";
import { PasswordField } from "../password-field";

export function SignInForm(): ReactNode {
  const t = useTranslations("accounts");
  return (
    <AccountForm kind="signIn" send={(typed) => signInWithPassword(typed("email"), typed("password"))}>
      <Field label={t("email")}>
        <input name="email" type="email" autoComplete="username" required className="input" />
      </Field>
      <PasswordField autoComplete="current-password" />
    </AccountForm>
  );
}
