"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Field } from "@/app/_ui/field";
import { LinkBox } from "../../_staff/link-box";
import { StaffForm } from "../../_staff/staff-form";
import { inviteAction } from "./actions";

export function InviteForm({ waiting }: { waiting: string[] }): ReactNode {
  const t = useTranslations("staff.invite");
  const [made, setMade] = useState<{ email: string; url: string }>();
  return (
    <>
      <StaffForm
        send={(data) => inviteAction(data.get("email"))}
        onDone={(invitation, form) => {
          setMade(invitation);
          form.reset();
        }}
        className="grid items-end gap-2 sm:grid-cols-[minmax(0,1fr)_auto]"
      >
        <Field label={t("email")}>
          <input name="email" type="email" autoComplete="off" required className="input" />
        </Field>
        <button className="button-gold">{t("button")}</button>
      </StaffForm>
      {made && waiting.includes(made.email) && (
        <LinkBox label={t("link", { email: made.email })} url={made.url} />
      )}
    </>
  );
}
