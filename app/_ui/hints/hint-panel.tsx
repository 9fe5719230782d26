"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Hint } from "@/lib/learning/hints";
import { EquationLine } from "./equation-line";
import { Panel } from "./panel";
import { ScenePicture } from "./scene-picture";

export function HintPanel({ hint }: { hint: Hint }): ReactNode {
  const t = useTranslations("hints");
  return (
    <Panel label={t("hint")}>
      <div className="flex min-w-0 flex-1 flex-col gap-[0.3em]">
        <p>
          <strong>{t(`nudge.${hint.nudge}`)}</strong> {t(`say.${hint.strategy}`, hint.says)}
        </p>
        <ScenePicture scene={hint}>
          {hint.equations.length > 0 && (
            <div className="flex flex-col justify-center gap-[0.15em] text-right">
              {hint.equations.map((equation, index) => (
                <EquationLine key={index} equation={equation} />
              ))}
            </div>
          )}
        </ScenePicture>
      </div>
    </Panel>
  );
}
