import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Tries } from "@/lib/reports";
import { useFigureText } from "../../_reports/figure";
import type { View } from "../../_reports/open-report";

export function Total({ view: { filter }, total }: { view: View; total: Tries }): ReactNode {
  const t = useTranslations("reports.answers");
  const figureText = useFigureText();
  // Answers picked out for being right or wrong, or from every strand at once, have no accuracy.
  const hasFigure = total.asked > 0 && !filter.result && !filter.slip && filter.kind !== "all";
  return (
    <p role="status" className="text-lg font-bold">
      {hasFigure
        ? t("total", { figure: figureText(total), withHint: total.withHint })
        : t("count", { count: total.asked })}
    </p>
  );
}
