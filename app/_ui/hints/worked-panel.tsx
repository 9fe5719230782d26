"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import type { Worked } from "@/lib/learning/hints";
import { EquationLine } from "./equation-line";
import { STEP_MS } from "./pace";
import { Panel } from "./panel";
import { ScenePicture } from "./scene-picture";

/** Starts again only for different working, not each time that a fresh copy of the same arrives. */
export function WorkedPanel({ worked }: { worked: Worked }): ReactNode {
  return <Reveal key={JSON.stringify(worked)} worked={worked} />;
}

/** A timer brings each step, not an animation, so the pace is the same with reduced motion. */
function Reveal({ worked }: { worked: Worked }): ReactNode {
  const [step, setStep] = useState(0);
  const last = worked.steps.length - 1;
  useEffect(() => {
    const timers = Array.from({ length: last }, (_, at) => setTimeout(setStep, (at + 1) * STEP_MS, at + 1));
    return () => timers.forEach(clearTimeout);
  }, [last]);
  return <WorkedUpTo worked={worked} step={step} />;
}

/** The working as it stands at one step. Later equations keep their room, so that nothing jumps about. */
export function WorkedUpTo({ worked: { steps, answer }, step }: { worked: Worked; step: number }): ReactNode {
  const t = useTranslations("hints");
  const scene = steps[step];
  if (!scene) return null;
  return (
    <Panel label={t("worked")}>
      <div className="flex min-w-0 flex-1 flex-col gap-[0.3em]">
        <p role="status" className="font-bold">
          {t(`say.${scene.strategy}`, scene.says)}
        </p>
        <ScenePicture scene={scene} />
      </div>
      <div aria-live="polite" className="flex flex-col justify-center gap-[0.1em] text-right empty:hidden">
        {steps.map(
          ({ equation }, index) =>
            equation && (
              <div key={index} className={index > step ? "invisible" : "animate-pop"}>
                <EquationLine equation={equation} answer={index === steps.length - 1 ? answer : undefined} />
              </div>
            ),
        )}
      </div>
    </Panel>
  );
}
