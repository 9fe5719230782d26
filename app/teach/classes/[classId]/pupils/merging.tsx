import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import type { PupilRecord } from "@/lib/classes";
import { ChangeForm } from "../../_forms/change-form";
import { mergePupilsAction } from "./actions";

export function Merging({
  classId,
  pupil,
  classmates,
  onDone,
}: {
  classId: string;
  pupil: PupilRecord;
  classmates: PupilRecord[];
  onDone: (news: string) => void;
}): ReactNode {
  const t = useTranslations("classes.pupils");
  const [double, setDouble] = useState<PupilRecord>();
  if (classmates.length === 0) return null;
  const names = { kept: pupil.name, double: double?.name ?? "" };
  return (
    <ChangeForm
      send={() => mergePupilsAction(classId, { keptId: pupil.id, doubleId: double?.id })}
      onDone={() => onDone(t("merged", names))}
      className="grid items-end gap-2 sm:grid-cols-[minmax(0,1fr)_8rem]"
    >
      <Field label={t("mergeWith")}>
        <select
          className="input"
          value={double?.id ?? ""}
          onChange={(event) => setDouble(classmates.find(({ id }) => id === event.target.value))}
        >
          <option value="">{t("choosePupil")}</option>
          {classmates.map(({ id, name, archived }) => (
            <option key={id} value={id}>
              {archived ? t("archivedOption", { name }) : name}
            </option>
          ))}
        </select>
      </Field>
      {double && (
        <>
          <p role="status" className="col-start-1 rounded-xl bg-gold-pale p-3 break-words">
            {t("mergeWarning", names)}
          </p>
          <button className="button-danger self-center">{t("merge")}</button>
        </>
      )}
    </ChangeForm>
  );
}
