import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import { Named } from "@/app/_ui/animal";
import { Link } from "@/app/_ui/link";
import type { PupilRecord } from "@/lib/classes";
import { ChangeForm } from "../../_forms/change-form";
import { NameField } from "../../_forms/name-field";
import { updatePupilAction } from "./actions";
import { AnimalPicker } from "./animal-picker";
import { Leaving } from "./leaving";
import { Merging } from "./merging";
import type { PupilsProps } from "./pupils";
import { SupportPicker } from "./support-picker";

export function PupilDialog({
  classId,
  pupil,
  pupils,
  otherClasses,
  onDone,
  onClose,
}: PupilsProps & { pupil: PupilRecord; onDone: (news: string) => void; onClose: () => void }): ReactNode {
  const t = useTranslations("classes.pupils");
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  const finish = (news: string): void => {
    onDone(news);
    // Closing it first hands the focus back to the button that opened it.
    dialog.current?.close();
    onClose();
  };
  const classmates = pupils.filter(({ id }) => id !== pupil.id);
  return (
    <dialog
      ref={dialog}
      aria-label={t("editNamed", { name: pupil.name })}
      onClose={onClose}
      className="card m-auto w-[min(46rem,100vw-1rem)] max-w-none scroll-pt-20 pt-0 backdrop:bg-[#1d2a3a99]"
    >
      <ChangeForm
        send={(data) =>
          updatePupilAction(classId, {
            ...Object.fromEntries(data),
            supports: data.getAll("supports"),
            pupilId: pupil.id,
          })
        }
        onDone={() => finish(t("saved"))}
        className="grid grid-cols-1 gap-3"
      >
        <div className="sticky top-0 z-20 -mx-1 flex items-center gap-2 bg-white px-1 pt-4 pb-2">
          <h2 className="min-w-0 grow text-xl font-bold">
            <Named who={pupil} />
          </h2>
          <button type="button" className="button-quiet" onClick={() => dialog.current?.close()}>
            {t("cancel")}
          </button>
          <button className="button sm:px-8">{t("save")}</button>
        </div>
        <div className="grid gap-3 sm:grid-cols-2">
          <NameField name="given" label={t("given")} defaultValue={pupil.given} required />
          <NameField name="family" label={t("family")} defaultValue={pupil.family} />
        </div>
        <AnimalPicker pupil={pupil} classmates={classmates.filter(({ archived }) => !archived)} />
        <SupportPicker supports={pupil.supports} />
      </ChangeForm>
      <details className="mt-4 border-t border-line pt-2">
        <summary className="py-1.5 font-bold text-felt">{t("more")}</summary>
        <div className="mt-2 grid grid-cols-1 gap-4">
          <Leaving classId={classId} pupil={pupil} otherClasses={otherClasses} onDone={finish} />
          <Merging classId={classId} pupil={pupil} classmates={classmates} onDone={finish} />
          <Link
            href={`/teach/classes/${classId}/settings/data/${pupil.id}`}
            prefetch={false}
            className="link justify-self-start py-2"
          >
            {t("data")}
          </Link>
        </div>
      </details>
    </dialog>
  );
}
