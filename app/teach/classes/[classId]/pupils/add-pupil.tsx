import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ChangeForm } from "../../_forms/change-form";
import { NameField } from "../../_forms/name-field";
import { addPupilAction } from "./actions";

export function AddPupil({
  classId,
  onDone,
}: {
  classId: string;
  onDone: (news: string) => void;
}): ReactNode {
  const t = useTranslations("classes.pupils");
  return (
    <section aria-label={t("add")} className="card grid gap-2">
      <h2 className="text-lg font-bold">{t("add")}</h2>
      <ChangeForm
        send={(data) => addPupilAction(classId, Object.fromEntries(data))}
        onDone={(_, form) => {
          const given = form.querySelector("input");
          onDone(t("added", { name: given?.value ?? "" }));
          form.reset();
          given?.focus();
        }}
        className="grid gap-3"
      >
        <NameField name="given" label={t("given")} required />
        <NameField name="family" label={t("family")} />
        <button className="button">{t("addButton")}</button>
      </ChangeForm>
    </section>
  );
}
