import { addUp } from "./accuracy";
import { parseOperands, type SumCounts, type Tally } from "./evidence";
import { AIM } from "./standing";

/** First tries so far, by whom and at what. */
export interface Records {
  everyone: Tally;
  everyoneOnSum: Tally;
  pupil: Tally;
  pupilOnSum: Tally;
}

/** How much sums, pupils, and one pupil's sums are taken to differ: standard deviations of the log odds. */
const SPREAD = { sum: 0.45, pupil: 0.65, pupilOnSum: 0.8 };

/** A record is pulled toward the wider figure as if by `trust` more answers. */
function shrunk({ asked, right }: Tally, toward: number, trust: number): number {
  return (right + toward * trust) / (asked + trust);
}

function odds(chance: number): number {
  return chance / (1 - chance);
}

/** The chance that a pupil's next try at a sum is right: their level and the sum's difficulty, as odds multiplied. */
export function chanceOfRight({ everyone, everyoneOnSum, pupil, pupilOnSum }: Records): number {
  const usual = shrunk(everyone, AIM.low, 2);
  const trust = (spread: number): number => 1 / (spread ** 2 * usual * (1 - usual));
  const level = odds(shrunk(pupil, usual, trust(SPREAD.pupil)));
  const ease = odds(shrunk(everyoneOnSum, usual, trust(SPREAD.sum))) / odds(usual);
  return shrunk(pupilOnSum, (level * ease) / (1 + level * ease), trust(SPREAD.pupilOnSum));
}

export interface SumToPractise extends Tally {
  addends: number[];
}

/**
 * Of the sums that a pupil has missed, those likeliest to be missed again. Plain counts cannot rank these, since
 * most were met once or twice. The estimate only orders them; the counts are what a teacher sees.
 */
export function sumsToPractise(
  pupilRows: readonly SumCounts[],
  classRows: readonly SumCounts[],
  most: number = 5,
): SumToPractise[] {
  const [everyone, pupil] = [addUp(classRows), addUp(pupilRows)];
  const byOperands = new Map(classRows.map((row) => [row.operands, row]));
  return pupilRows
    .filter(({ asked, right }) => right < asked)
    .map((row) => {
      const everyoneOnSum = byOperands.get(row.operands) ?? row;
      return { row, chance: chanceOfRight({ everyone, everyoneOnSum, pupil, pupilOnSum: row }) };
    })
    .filter(({ chance }) => chance < AIM.high)
    .sort((a, b) => a.chance - b.chance)
    .slice(0, most)
    .map(({ row: { operands, asked, right } }) => ({ addends: parseOperands(operands), asked, right }));
}
