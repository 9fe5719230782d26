"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "./_ui/dead-end";

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  const t = useTranslations("common.error");
  return (
    <DeadEnd title={t("title")} text={t("text")}>
      {/* A full reload also cures a page left over from before an upgrade. */}
      <button onClick={() => location.reload()} className="button-gold min-h-14 px-6">
        {t("retry")}
      </button>
      <a href="/" className="button-quiet min-h-14 px-6">
        {t("home")}
      </a>
      {error.digest && (
        <p className="mt-3 w-full text-base text-mint">{t("reference", { digest: error.digest })}</p>
      )}
    </DeadEnd>
  );
}
