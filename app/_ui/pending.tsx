"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";

/** A bar along the top of the window while a tap waits for the server. It is no part of the control that holds it. */
export function Pending({ when }: { when: boolean }): ReactNode {
  const t = useTranslations("common");
  return (
    when &&
    createPortal(<div role="progressbar" aria-label={t("loading")} className="pending" />, document.body)
  );
}
