import type { ReactNode } from "react";
import type { AnsweredQuestion } from "@/lib/reports";
import { Typed } from "../../_reports/typed";
import { useWording } from "../../_reports/wording";

/** A question and each try at it, on one line. */
export function Answered({ answer: { question, first, second } }: { answer: AnsweredQuestion }): ReactNode {
  return (
    <>
      {`${useWording().question(question)} → `}
      <Typed question={question} attempt={first} />
      {second && (
        <>
          {" "}
          <Typed question={question} attempt={second} />
        </>
      )}
    </>
  );
}
