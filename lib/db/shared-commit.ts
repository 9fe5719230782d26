import type { Db, Work } from "./store";

interface Waiting {
  work: Work<unknown>;
  resolve: (value: unknown) => void;
  reject: (error: unknown) => void;
}

type Transact = <T>(work: Work<T>) => Promise<T>;

/**
 * Puts the work that is waiting when a transaction begins into that one transaction, so that it shares one wait for
 * the disk. If one piece throws, each is run again alone.
 */
export function shareCommits(transact: Transact): Transact {
  const waiting: Waiting[] = [];

  async function commit(take: () => Waiting[]): Promise<void> {
    let pieces: Waiting[] | undefined;
    const progress = { inWork: false };
    async function runAll(db: Db): Promise<unknown[]> {
      pieces = take();
      const values: unknown[] = [];
      progress.inWork = true;
      for (const { work } of pieces) values.push(await work(db));
      progress.inWork = false;
      return values;
    }
    try {
      const values = await transact(runAll);
      pieces?.forEach(({ resolve }, index) => resolve(values[index]));
    } catch (error) {
      pieces ??= take();
      if (pieces.length === 1 || !progress.inWork) for (const { reject } of pieces) reject(error);
      else for (const piece of pieces) void commit(() => [piece]);
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      const isFirst = waiting.push({ work, resolve: resolve as Waiting["resolve"], reject }) === 1;
      if (isFirst) setImmediate(() => void commit(() => waiting.splice(0)));
    });
}
