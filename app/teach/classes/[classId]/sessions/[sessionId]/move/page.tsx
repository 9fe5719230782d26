import { getTranslations } from "next-intl/server";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MOST_MOVED, sessionQuestions } from "@/lib/reports";
import { REPORT } from "../../../_reports/card";
import type { ReportProps } from "../../../_reports/open-report";
import { titled } from "../../../_reports/title";
import { openSession } from "../open-session";
import { MoveAnswers } from "./move-answers";

export const generateMetadata = titled("move");

export default async function MovePage({
  params,
  searchParams,
}: ReportProps<{ sessionId: string }>): Promise<ReactNode> {
  const { view, session } = await openSession(await params, await searchParams, "pupils");
  const pupil = view.pupils.find(({ id }) => id === view.filter.pupils?.[0]) ?? notFound();
  const questions = await sessionQuestions(session.id, pupil.id, MOST_MOVED);
  const t = await getTranslations("reports.move");
  return (
    <div className={`${REPORT} mx-auto w-full max-w-3xl`}>
      <MoveAnswers view={view} session={session} pupil={pupil} questions={questions} />
      {questions.length === MOST_MOVED && <p className="text-muted">{t("limit", { count: MOST_MOVED })}</p>}
    </div>
  );
}
