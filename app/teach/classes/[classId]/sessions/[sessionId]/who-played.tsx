import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Named } from "@/app/_ui/animal";
import { addTries, type SessionReport, strandOf } from "@/lib/reports";
import { Card } from "../../_reports/card";
import type { View } from "../../_reports/open-report";
import { pupilCells } from "../../_reports/pupil-cells";
import { SortableTable } from "../../_reports/sortable-table";

export function WhoPlayed({
  view,
  report: { played, away },
}: {
  view: View;
  report: SessionReport;
}): ReactNode {
  const t = useTranslations("reports");
  const rows = played.map((pupil) => ({
    id: pupil.id,
    cells: pupilCells(
      view,
      pupil,
      addTries(pupil.strands.filter(({ strand }) => strand === strandOf(view.filter))),
    ),
  }));
  return (
    <Card title={t("session.whoPlayed")}>
      <SortableTable
        label={t("session.whoPlayed")}
        columns={[t("columns.pupil"), t("columns.firstTry"), t("columns.withHint")]}
        rows={rows}
      />
      {away.length > 0 && (
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t border-line pt-3">
          <span className="text-muted">{t("session.away")}</span>
          {away.map((pupil) => (
            <Named key={pupil.id} who={pupil} />
          ))}
        </p>
      )}
    </Card>
  );
}
