"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Field } from "@/app/_ui/field";
import { StaffForm } from "../../_staff/staff-form";
import { renameAction } from "./actions";

export function NameForm({ name, email }: { name: string; email: string }): ReactNode {
  const t = useTranslations();
  const [isSaved, setSaved] = useState(false);
  return (
    <div className="card break-words" onChange={() => setSaved(false)}>
      <StaffForm
        send={(data) => renameAction(data.get("name"))}
        onDone={() => setSaved(true)}
        className="grid grid-cols-1 gap-3"
      >
        <p className="text-muted">{t("staff.account.signedInAs", { email })}</p>
        <Field label={t("accounts.signUp.name")}>
          <input name="name" defaultValue={name} dir="auto" autoComplete="name" required className="input" />
        </Field>
        <div className="flex items-center gap-3">
          <button className="button px-8">{t("staff.save")}</button>
          <p role="status" className="font-bold text-felt">
            {isSaved && t("staff.saved")}
          </p>
        </div>
      </StaffForm>
    </div>
  );
}
