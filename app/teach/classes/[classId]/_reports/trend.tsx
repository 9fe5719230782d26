import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Trend } from "@/lib/learning";

const ARROWS = { improving: "↗", steady: "→", slipping: "↘" };

export function TrendName({ trend: { direction } }: { trend: Trend }): ReactNode {
  const t = useTranslations("learning.trends");
  if (direction === "too-few") return <span className="text-sm text-muted">{t("too-few.name")}</span>;
  const colour = { improving: "font-bold text-felt", steady: "", slipping: "font-bold text-orange" }[
    direction
  ];
  return (
    <span title={t(`${direction}.meaning`)} className={`xl:whitespace-nowrap ${colour}`}>
      <span aria-hidden>{ARROWS[direction]}&nbsp;</span>
      {t(`${direction}.name`)}
    </span>
  );
}

function signedPoints(change: number): string {
  const points = Math.round(change * 100);
  return `${points > 0 ? "+" : points < 0 ? "−" : ""}${Math.abs(points)}`;
}

/** The trend with its size and uncertainty. */
export function TrendLine({ trend }: { trend: Trend }): ReactNode {
  const t = useTranslations();
  if (trend.direction === "too-few")
    return <p className="text-sm text-muted">{t("learning.trends.too-few.meaning")}</p>;
  const { change, low, high } = trend;
  return (
    <p>
      <TrendName trend={trend} />{" "}
      <span className="block text-sm text-muted">
        {" "}
        {t("reports.chart.change", {
          change: signedPoints(change),
          low: signedPoints(low),
          high: signedPoints(high),
        })}
      </span>
    </p>
  );
}
