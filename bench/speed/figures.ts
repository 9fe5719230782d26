/** The smallest value with at least this share of the values at or below it. */
function quantile(values: readonly number[], share: number): number {
  const value = [...values].sort((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}

export function median(values: readonly number[]): number {
  return (
    (quantile(values, 0.5) -
      quantile(
        values.map((value) => -value),
        0.5,
      )) /
    2
  );
}

export const p95 = (values: readonly number[]): number => quantile(values, 0.95);

/** The median of some repeats, between their quartiles. */
export interface Figure {
  label: string;
  unit: string;
  median: number;
  low: number;
  high: number;
  repeats: number;
}

export function figure(label: string, unit: string, repeats: readonly number[]): Figure {
  const [low, high] = [quantile(repeats, 0.25), quantile(repeats, 0.75)];
  return { label, unit, median: median(repeats), low, high, repeats: repeats.length };
}

/** One key of the JSON, and the absolute figures that it comes from. */
export interface Finding {
  key: string;
  value: number;
  from: Figure[];
  notes?: string[];
}

export function ratio(key: string, over: Figure, under: Figure): Finding {
  return { key, value: over.median / under.median, from: [over, under] };
}

export function plain(key: string, only: Figure): Finding {
  return { key, value: only.median, from: [only] };
}
