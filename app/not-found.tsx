import { useTranslations } from "next-intl";
import Link from "next/link";
import type { ReactNode } from "react";
import { DeadEnd } from "./_ui/dead-end";

export default function NotFound(): ReactNode {
  const t = useTranslations("common.notFound");
  return (
    <DeadEnd title={t("title")} text={t("text")}>
      <Link href="/join" prefetch={false} className="button-gold min-h-14 px-6">
        {t("join")}
      </Link>
      <Link href="/teach" prefetch={false} className="button-quiet min-h-14 px-6">
        {t("teach")}
      </Link>
    </DeadEnd>
  );
}
