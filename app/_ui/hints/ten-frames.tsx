"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { sum } from "@/lib/learning/questions";
import { Blocks } from "./blocks";
import { Frames } from "./frames";
import { Panel } from "./panel";

/** Past this many, counters are too small to count, and base-ten blocks take over. */
const MOST_COUNTERS = 60;

/** The always-on support: the addends in order, each in its die's colour, and no total. */
export function TenFrames({ addends }: { addends: readonly number[] }): ReactNode {
  const t = useTranslations("hints");
  const terms = addends.map((value, die) => ({ value, die }));
  const fits = sum(addends) <= MOST_COUNTERS;
  return (
    <Panel label={t("frames", { sum: addends.join(" + ") })}>
      <div className="relative flex-1">
        {fits ? <Frames counters={terms} /> : <Blocks type="blocks" numbers={terms} />}
      </div>
    </Panel>
  );
}
