import type { Worked } from "@/lib/learning/hints";

export const STEP_MS = 2000;

/** How long after a worked answer is shown its last step, and so the answer, appears. */
export function workedMs(worked: Worked): number {
  return (worked.steps.length - 1) * STEP_MS;
}
