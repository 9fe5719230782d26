import { groupBy } from "@/lib/learning/evidence";
import { sum } from "@/lib/learning/questions";

/** A stated chance of a right answer, and what happened. */
export interface Forecast {
  chance: number;
  right: boolean;
}

function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

/** The area under the ROC curve: how often a right answer was given better odds than a wrong one. */
export function areaUnderCurve(forecasts: readonly Forecast[]): number {
  let [wrongBelow, pairsWon] = [0, 0];
  for (const [, tied] of [...groupBy(forecasts, ({ chance }) => chance)].sort(([a], [b]) => a - b)) {
    const right = tied.filter((forecast) => forecast.right).length;
    const wrong = tied.length - right;
    pairsWon += right * (wrongBelow + wrong / 2);
    wrongBelow += wrong;
  }
  return pairsWon / (wrongBelow * (forecasts.length - wrongBelow));
}

export function logLoss(forecasts: readonly Forecast[]): number {
  return mean(forecasts.map(({ chance, right }) => -Math.log(right ? chance : 1 - chance)));
}

const BIN_TOPS = [0.7, 0.8, 0.9, 0.95, 0.98, 1];

export interface Bin {
  upTo: number;
  answers: number;
  stated: number;
  actual: number;
}

/** Whether stated chances come true, for each range of chance that was stated at all. */
export function calibration(forecasts: readonly Forecast[]): Bin[] {
  return [...groupBy(forecasts, ({ chance }) => BIN_TOPS.find((top) => chance <= top) ?? 1)]
    .sort(([a], [b]) => a - b)
    .map(([upTo, bin]) => ({
      upTo,
      answers: bin.length,
      stated: mean(bin.map(({ chance }) => chance)),
      actual: mean(bin.map(({ right }) => Number(right))),
    }));
}
