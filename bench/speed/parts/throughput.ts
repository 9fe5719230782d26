import { acrossClasses, bringToSums, chooseMove, makeMove, openClassrooms } from "../classroom";
import type { Cleanup } from "../cleanup";
import { figure, p95, ratio, type Finding } from "../figures";
import { startFloor } from "../floor";
import { highestRate } from "../highest-rate";
import { interleave, sendOnSchedule, type Sender } from "../schedule";
import type { Site } from "../site";
import type { Sizes } from "../sizes";

const FIRST_RATE = 100;
/** A wrong try and then a right one: both are stored, and no roll comes between them. */
const TRIES = 2;

/** The most answers a second, on a fixed schedule, at which replies stay prompt. */
export async function measureThroughput(cleanup: Cleanup, sizes: Sizes, site: Site): Promise<Finding[]> {
  const { classes, seconds, steps, replyMs } = sizes.throughput;
  const classrooms = await openClassrooms(cleanup, site, classes, sizes.pupils);
  const pupils = acrossClasses(classrooms);
  const callers = (await startFloor(cleanup)).callers(pupils.length);
  const notes = new Set<string>();

  function searching(name: string, prepare: () => Promise<Sender[]>): () => Promise<number> {
    let last = 0;
    async function holds(perSecond: number): Promise<boolean> {
      const senders = (await prepare()).slice(0, Math.ceil((perSecond * seconds) / TRIES));
      const load = await sendOnSchedule(senders, senders.length * TRIES, perSecond);
      if (load.errors.length > 0) notes.add(`${name} failed a trial with ${String(load.errors[0])}`);
      if (p95(load.lagMs) > replyMs / 5) {
        notes.add(`The load generator fell behind for ${name}, which failed that trial.`);
        return false;
      }
      return load.errors.length === 0 && p95(load.replyMs) <= replyMs;
    }
    return async () => {
      const from = last > 0 ? { start: last, stride: 1.25 } : { start: FIRST_RATE, stride: 2 };
      const { rate, isBounded } = await highestRate(holds, { ...from, steps });
      if (!isBounded) notes.add(`In one search ${name} held every rate tried, so its limit is higher.`);
      return (last = rate);
    };
  }

  const rates = await interleave(
    {
      pipsum: searching("Pipsum", async () => {
        for (const classroom of classrooms) await bringToSums(classroom);
        return pupils.map(({ tablet }) => {
          let tries = 0;
          return () => makeMove(tablet, chooseMove(tablet, ++tries < TRIES ? 1 : 0));
        });
      }),
      floor: searching("the floor", () => Promise.resolve(callers)),
    },
    sizes.throughput,
  );
  if (classrooms.some(({ dropped }) => dropped > 0)) throw new Error("A stream ended during the trials.");
  const pipsum = figure(`Pipsum, answers with p95 within ${replyMs} ms`, "/s", rates.pipsum);
  return [
    { ...ratio("throughputVsFloor", pipsum, figure("empty actions", "/s", rates.floor)), notes: [...notes] },
  ];
}
