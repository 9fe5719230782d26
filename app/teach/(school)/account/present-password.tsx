import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";

export function PresentPassword(): ReactNode {
  const t = useTranslations("staff.account");
  return (
    <Field label={t("present")}>
      <input name="proof" type="password" autoComplete="current-password" required className="input" />
    </Field>
  );
}
