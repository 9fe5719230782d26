import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Standing } from "@/lib/learning";

/** Each standing has a mark as well as a colour. */
export const STANDING_LOOKS: Record<Standing, { mark: string; colours: string }> = {
  secure: { mark: "★", colours: "bg-felt text-white" },
  accurate: { mark: "✓", colours: "bg-felt-light text-white" },
  nearly: { mark: "~", colours: "bg-mint text-ink" },
  "needs-work": { mark: "!", colours: "bg-peach text-ink" },
  "too-few": { mark: "·", colours: "bg-line/50 text-ink" },
};

export function StandingName({ standing }: { standing: Standing }): ReactNode {
  const t = useTranslations("learning.standings");
  const { mark, colours } = STANDING_LOOKS[standing];
  return (
    <span title={t(`${standing}.meaning`)} className="inline-flex items-center gap-1.5 whitespace-nowrap">
      <span
        aria-hidden
        className={`grid size-[1.4em] shrink-0 place-items-center rounded-md leading-none font-bold ${colours}`}
      >
        {mark}
      </span>
      {t(`${standing}.name`)}
    </span>
  );
}
