import { seededRandom } from "@/lib/games";
import { groupBy } from "@/lib/learning";
import type { Pace } from "./term";
import type { Trial } from "./trials";

export const USUAL_PACE: Pace = { lessonsAWeek: 2, sumsALesson: 20 };
export const SLOW_PACE: Pace = { lessonsAWeek: 1, sumsALesson: 15 };

export interface Outcome {
  runs: number;
  /** The share of runs in which the reports made the call. */
  share: number;
  byVariety: Record<string, number>;
}

function shareCalled(results: readonly { called: boolean }[]): number {
  return results.filter(({ called }) => called).length / results.length;
}

export function runTrial(trial: Trial, pace: Pace, runs: number, seed: number): Outcome {
  const random = seededRandom(seed);
  const results = Array.from({ length: runs }, (_, index) => trial.run(index, pace, random));
  const varieties = [...groupBy(results, ({ variety }) => variety)].filter(([variety]) => variety !== "");
  return {
    runs,
    share: shareCalled(results),
    byVariety: Object.fromEntries(varieties.map(([variety, some]) => [variety, shareCalled(some)])),
  };
}

/** With few sums the reports may find less, but must raise no more false alarms. */
export function meetsTarget({ kind, target }: Trial, usual: Outcome, slow: Outcome): boolean {
  if (target === null) return true;
  return kind === "finding" ? usual.share >= target : Math.max(usual.share, slow.share) <= target;
}
