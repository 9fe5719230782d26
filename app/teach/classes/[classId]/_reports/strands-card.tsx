import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type StrandFigure, strandOf } from "@/lib/reports";
import { Card } from "./card";
import { Figure, WithHint } from "./figure";
import { answersHref } from "./links";
import type { View } from "./open-report";
import { Heads, Table } from "./table";

/** The kinds of question besides the one that the report is about. */
export function StrandsCard({ view, strands }: { view: View; strands: StrandFigure[] }): ReactNode {
  const t = useTranslations("reports");
  const others = strands.filter(({ strand }) => strand !== strandOf(view.filter));
  if (others.length === 0) return null;
  const names = [t("columns.kind"), t("columns.firstTry"), t("columns.withHint")];
  return (
    <Card title={t("others.title")} note={t("others.note")} className="break-inside-avoid">
      <Table label={t("others.title")} head={<Heads names={names} />}>
        {others.map((figure) => (
          <tr key={figure.strand}>
            <th scope="row">
              <b>{t(`strands.${figure.strand}`)}</b>
            </th>
            <td>
              <Figure tally={figure} href={answersHref(view, { kind: figure.strand })} />
            </td>
            <td>
              <WithHint
                tries={figure}
                href={answersHref(view, { kind: figure.strand, result: "with-hint" })}
              />
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
