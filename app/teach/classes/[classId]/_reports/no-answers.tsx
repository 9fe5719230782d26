import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Empty } from "./card";
import { Go } from "./go";
import { classHref } from "./links";
import type { View } from "./open-report";

/** For a report with nothing in it: there are no pupils, or no answers, or none that the filter lets through. */
export function NoAnswers({
  view,
  path,
  hasOthers,
}: {
  view: View;
  path: string;
  hasOthers: boolean;
}): ReactNode {
  const t = useTranslations("reports.empty");
  const nothing = view.filter.pupils ? "notPlayed" : "noAnswers";
  const cause = view.pupils.length === 0 ? "noPupils" : hasOthers ? "filtered" : nothing;
  const href = {
    noPupils: classHref(view, "pupils"),
    filtered: classHref(view, path, { period: "all", home: true }),
    noAnswers: classHref(view, "start"),
    notPlayed: classHref(view, "start"),
  }[cause];
  return (
    <Empty title={t(`${cause}.title`)} text={t(`${cause}.text`)}>
      <Go href={href} className="button">
        {t(`${cause}.action`)}
      </Go>
    </Empty>
  );
}
