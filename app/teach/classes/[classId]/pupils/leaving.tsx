import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import type { ClassPupil } from "@/lib/classes";
import { ChangeForm } from "../../_forms/change-form";
import { archivePupilAction, movePupilAction } from "./actions";
import type { PupilsProps } from "./pupils";

/** The two ways out of a class. Both keep the pupil's answers. */
export function Leaving({
  classId,
  pupil,
  otherClasses,
  onDone,
}: Omit<PupilsProps, "pupils"> & { pupil: ClassPupil; onDone: (news: string) => void }): ReactNode {
  const t = useTranslations("classes.pupils");
  const { name } = pupil;
  return (
    <>
      <ChangeForm
        send={() => archivePupilAction(classId, pupil.id)}
        onDone={() => onDone(t("archived", { name }))}
        className="grid items-center gap-2 sm:grid-cols-[minmax(0,1fr)_8rem]"
      >
        <p>
          <span className="block font-bold">{t("archiveTitle")}</span>
          <span className="text-sm text-muted">{t("archiveNote")}</span>
        </p>
        <button className="button-quiet">{t("archive")}</button>
      </ChangeForm>
      {otherClasses.length > 0 && (
        <ChangeForm
          send={(data) => movePupilAction(classId, { pupilId: pupil.id, toClassId: data.get("to") })}
          onDone={() => onDone(t("moved", { name }))}
          className="grid items-end gap-2 sm:grid-cols-[minmax(0,1fr)_8rem]"
        >
          <Field label={t("moveTo")}>
            <select name="to" required className="input">
              <option value="">{t("chooseClass")}</option>
              {otherClasses.map((other) => (
                <option key={other.id} value={other.id}>
                  {other.name}
                </option>
              ))}
            </select>
          </Field>
          <button className="button-quiet">{t("move")}</button>
        </ChangeForm>
      )}
    </>
  );
}
