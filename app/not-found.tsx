import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "./_ui/dead-end";

/** Plain links, since every page carries this one's scripts, and a pupil's has no other use for `next/link`. */
export default function NotFound(): ReactNode {
  const t = useTranslations("common.notFound");
  return (
    <DeadEnd title={t("title")} text={t("text")}>
      <a href="/join" className="button-gold min-h-14 px-6">
        {t("join")}
      </a>
      <a href="/teach" className="button-quiet min-h-14 px-6">
        {t("teach")}
      </a>
    </DeadEnd>
  );
}
