import { Fragment, type ReactNode } from "react";
import type { Equation } from "@/lib/learning/hints";
import { colourOf } from "./marks";

const BOX = "inline-block rounded-[0.25em] bg-gold-pale px-[0.3em] ring-2 ring-star ring-inset";

interface EquationLineProps {
  equation: Equation;
  /** A number to set in the gold box, where it last appears. */
  answer?: number;
}

export function EquationLine({ equation: { sign, terms, result }, answer }: EquationLineProps): ReactNode {
  const parts = [...terms, result === null ? null : { value: result, die: undefined }];
  const boxed = answer === undefined ? -1 : parts.map((part) => part?.value).lastIndexOf(answer);
  return (
    <p className={`font-bold whitespace-nowrap ${terms.length > 3 ? "text-[0.8em]" : ""}`}>
      {parts.map((part, index) => (
        <Fragment key={index}>
          {index > 0 && ` ${index < terms.length ? sign : "="} `}
          <span className={!part || index === boxed ? BOX : ""} style={{ color: colourOf(part?.die) }}>
            {part?.value ?? "?"}
          </span>
        </Fragment>
      ))}
    </p>
  );
}
