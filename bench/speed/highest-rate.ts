/** A search stops once the rates that held and failed are this close. */
const CLOSE_ENOUGH = 1.05;

/**
 * The highest rate that `holds`, in at most `steps` trials. It strides from `start` until one rate has held and one
 * has failed, then halves the gap. `isBounded` is false if none failed; the rate is 0 if none held.
 */
export async function highestRate(
  holds: (perSecond: number) => Promise<boolean>,
  { start, stride, steps }: { start: number; stride: number; steps: number },
): Promise<{ rate: number; isBounded: boolean }> {
  let [held, failed, rate] = [0, Infinity, start];
  for (let step = 0; step < steps && failed / held > CLOSE_ENOUGH; step++) {
    if (await holds(rate)) held = rate;
    else failed = rate;
    rate = failed === Infinity ? held * stride : held === 0 ? failed / stride : Math.sqrt(held * failed);
  }
  return { rate: held, isBounded: failed < Infinity };
}
