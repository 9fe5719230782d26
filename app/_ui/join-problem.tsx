import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Joining } from "./use-joining";

/** It keeps its line while empty, so that the buttons above it never move. */
export function JoinProblemLine({ problem }: Pick<Joining, "problem">): ReactNode {
  const t = useTranslations("join");
  return (
    <p role="alert" className="h-[1.5em] shrink-0 text-[1.5em] font-bold text-gold">
      {problem && t(`problems.${problem}`)}
    </p>
  );
}
