"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { QuestionView } from "@/lib/games/match";
import type { Worked } from "@/lib/learning/hints";
import { AnswerBox, Equation } from "./equation";
import { WorkedUpTo } from "./hints/worked-panel";
import { Icon } from "./icon";

/** A sum for the teacher to talk through, a step at each tap. It is nobody's sum: no name goes with it. */
export function TalkThrough({ question, worked }: { question: QuestionView; worked: Worked }): ReactNode {
  const t = useTranslations("board");
  const [step, setStep] = useState(-1);
  const solved = step === worked.steps.length - 1;
  return (
    <div className="grid gap-[1em]">
      <div className="text-[7em]">
        <Equation question={question} look="pips">
          <AnswerBox state={solved ? "right" : "open"}>{solved ? worked.answer : "?"}</AnswerBox>
        </Equation>
      </div>
      <div className="grid h-[20em]">
        {step < 0 ? (
          <p className="m-auto text-[2.2em] text-muted">{t("howWouldYou")}</p>
        ) : (
          <WorkedUpTo worked={worked} step={step} />
        )}
      </div>
      <button
        type="button"
        onClick={() => setStep(solved ? -1 : step + 1)}
        className="button-gold mx-auto min-h-[2.2em] px-[1em] text-[1.5em]"
      >
        {t(solved ? "fromTheTop" : "nextStep")}
        <Icon name={solved ? "again" : "next"} />
      </button>
    </div>
  );
}
