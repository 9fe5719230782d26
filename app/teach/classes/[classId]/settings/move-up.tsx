"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Named } from "@/app/_ui/animal";
import type { ClassPupil } from "@/lib/classes";
import { ChangeForm } from "../../_forms/change-form";
import { NameField } from "../../_forms/name-field";
import { Tick } from "../../_forms/tick";
import { moveUpAYearAction } from "./actions";

export function MoveUp({ classId, pupils }: { classId: string; pupils: ClassPupil[] }): ReactNode {
  const t = useTranslations("classes.settings");
  const router = useRouter();
  return (
    <section className="card grid grid-cols-1 gap-2">
      <h2 className="text-lg font-bold">{t("moveUp")}</h2>
      <p className="text-muted">{t("moveUpNote")}</p>
      <ChangeForm
        send={(data) =>
          moveUpAYearAction(classId, { name: data.get("name"), pupilIds: data.getAll("pupil") })
        }
        onDone={(id) => router.push(`/teach/classes/${id}/pupils`)}
        className="grid grid-cols-1 gap-3"
      >
        <NameField name="name" label={t("nextName")} required />
        <details>
          <summary className="py-1.5 font-bold text-felt">{t("whoMoves")}</summary>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(10rem,1fr))] gap-x-3">
            {pupils.map((pupil) => (
              <Tick key={pupil.id} name="pupil" value={pupil.id} defaultChecked>
                <Named who={pupil} />
              </Tick>
            ))}
          </div>
        </details>
        <button className="button-quiet justify-self-start">{t("moveUpButton")}</button>
      </ChangeForm>
    </section>
  );
}
