import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { JoinProblem } from "@/lib/sessions";
import { Die } from "./die";
import { JoinAgain } from "./join-again";
import { Notice } from "./notice";

export function CannotJoin({ problem, retry }: { problem: JoinProblem; retry?: string }): ReactNode {
  const t = useTranslations("join.problems");
  return (
    <Notice text={t(problem)} picture={<Die face={5} className="size-[9em] -rotate-12" />}>
      <JoinAgain href={retry} />
    </Notice>
  );
}
