"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ChangeForm } from "../../../_forms/change-form";
import { issueCardsAction, reissueCardAction } from "./actions";

export function MakeCards({ classId, count }: { classId: string; count: number }): ReactNode {
  const t = useTranslations("cards");
  return (
    <ChangeForm send={() => issueCardsAction(classId)}>
      <button className="button">{t("makeAll", { count })}</button>
    </ChangeForm>
  );
}

export function MakeOneCard({ classId, pupilId }: { classId: string; pupilId: string }): ReactNode {
  const t = useTranslations("cards");
  return (
    <div className="max-w-40 shrink-0">
      <ChangeForm send={() => reissueCardAction(classId, pupilId)}>
        <button className="button-quiet text-sm">{t("makeOne")}</button>
      </ChangeForm>
    </div>
  );
}
