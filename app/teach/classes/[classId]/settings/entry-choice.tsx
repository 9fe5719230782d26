"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { ENTRIES } from "@/lib/classes/entry";
import { ChangeForm } from "../../_forms/change-form";
import { setEntryAction } from "../pupils/cards/actions";

export function EntryChoice({ classId, entry }: { classId: string; entry: string }): ReactNode {
  const t = useTranslations("cards.entry");
  const [isSaved, setSaved] = useState(false);
  return (
    <section id="entry" className="card grid gap-2" onChange={() => setSaved(false)}>
      <h2 id="entry-title" className="text-lg font-bold">
        {t("title")}
      </h2>
      <p className="text-muted">{t("note")}</p>
      <ChangeForm send={(data) => setEntryAction(classId, data.get("entry"))} onDone={() => setSaved(true)}>
        <div role="radiogroup" aria-labelledby="entry-title">
          {ENTRIES.map((choice) => (
            <label key={choice} className="flex cursor-pointer items-start gap-2.5 py-1.5">
              <input
                type="radio"
                name="entry"
                value={choice}
                defaultChecked={choice === entry}
                className="mt-0.5 size-5 shrink-0 accent-felt"
              />
              <span>
                <strong>{t(`${choice}.name`)}</strong>{" "}
                <span className="block text-sm text-muted">{t(`${choice}.note`)}</span>
              </span>
            </label>
          ))}
        </div>
        <div className="mt-2 flex flex-wrap items-center gap-3">
          <button className="button">{t("use")}</button>
          <Link href={`/teach/classes/${classId}/pupils/cards`} className="button-quiet">
            {t("seeCards")}
          </Link>
          <p aria-live="polite" className="font-bold text-felt">
            {isSaved && t("inUse")}
          </p>
        </div>
      </ChangeForm>
    </section>
  );
}
