"use client";

import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Field } from "../_ui/field";

export function PasswordField({
  label,
  note,
  ...input
}: { label?: string; note?: string } & ComponentProps<"input">): ReactNode {
  const t = useTranslations("accounts");
  const [shown, setShown] = useState(false);
  return (
    <div>
      <Field label={label ?? t("password")} note={note}>
        <input
          {...input}
          name="password"
          type={shown ? "text" : "password"}
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          required
          className="input"
        />
      </Field>
      <label className="-mb-2 inline-flex min-h-11 items-center gap-2">
        <input
          type="checkbox"
          checked={shown}
          onChange={(event) => setShown(event.target.checked)}
          className="size-5 accent-felt"
        />
        {t("showPassword")}
      </label>
    </div>
  );
}
