"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { PasswordField } from "@/app/(accounts)/password-field";
import { signInWithPassword } from "@/lib/accounts/browser";
import { SHORTEST_PASSWORD } from "@/lib/accounts/limits";
import type { Reply } from "../../_staff/reply";
import { StaffForm } from "../../_staff/staff-form";
import { changePasswordAction } from "./actions";
import { PresentPassword } from "./present-password";

export function PasswordForm({ email }: { email: string }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [isChanged, setChanged] = useState(false);

  async function send(data: FormData): Promise<Reply> {
    setChanged(false);
    const password = data.get("password") as string;
    const reply = await changePasswordAction({ present: data.get("proof"), password });
    if (reply.ok && (await signInWithPassword(email, password))) router.replace("/sign-in");
    return reply;
  }

  return (
    <StaffForm
      send={send}
      onDone={(_, form) => {
        form.reset();
        setChanged(true);
      }}
      className="grid gap-3 sm:grid-cols-2"
    >
      {/* It tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PresentPassword />
      <PasswordField
        label={t("accounts.newPassword")}
        autoComplete="new-password"
        note={t("accounts.signUp.passwordNote", { shortest: SHORTEST_PASSWORD })}
      />
      <div className="col-span-full flex flex-wrap items-center gap-3">
        <button className="button">{t("staff.account.change")}</button>
        <p role="status" className="font-bold text-felt">
          {isChanged && t("staff.account.changed")}
        </p>
      </div>
    </StaffForm>
  );
}
