import { AsyncLocalStorage } from "node:async_hooks";

export type Lock = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs work one piece at a time, in the order asked. Work that asks again would wait for itself, so it is refused. */
export function createLock(): Lock {
  const holder = new AsyncLocalStorage<{ running: boolean }>();
  let last: Promise<unknown> = Promise.resolve();

  return (work) => {
    if (holder.getStore()?.running) {
      return Promise.reject(new Error("query() and transaction() cannot be nested. Pass `db` down instead."));
    }
    const result = last.then(async () => {
      const hold = { running: true };
      try {
        return await holder.run(hold, work);
      } finally {
        hold.running = false;
      }
    });
    last = result.catch(() => undefined);
    return result;
  };
}
