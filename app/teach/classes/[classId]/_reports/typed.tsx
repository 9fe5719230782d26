import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Question } from "@/lib/learning/questions";
import type { Try } from "@/lib/reports";
import { useWording } from "./wording";

/** What was typed at one try, and whether it was right. */
export function Typed({ question, attempt }: { question: Question; attempt: Try }): ReactNode {
  const t = useTranslations("reports.answers");
  const wording = useWording();
  return (
    <b className={`relative whitespace-nowrap ${attempt.correct ? "text-felt" : "text-alert"}`}>
      {wording.typed(question, attempt)} <span aria-hidden>{attempt.correct ? "✓" : "✗"}</span>
      <span className="sr-only">{t(attempt.correct ? "right" : "wrong")}</span>
    </b>
  );
}
