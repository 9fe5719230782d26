interface Waiting<Job, Result> {
  job: Job;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Call it inside the transaction. It takes the jobs that are waiting by then, and the same ones if called again. Only
 * a failure of `work` is put down to a job.
 */
export type WithJobs<Job> = <T>(work: (jobs: Job[]) => Promise<T>) => Promise<T>;

/** Commits jobs one batch at a time, so that those which arrive together share one wait for the disk. */
export class Batches<Job, Result> {
  /** Settles when no job is left. Null while there is none. */
  busy: Promise<void> | null = null;
  readonly #waiting: Waiting<Job, Result>[] = [];
  readonly #commit: (withJobs: WithJobs<Job>) => Promise<Result[]>;

  /** `commit` gives each job's result, in order. */
  constructor(commit: (withJobs: WithJobs<Job>) => Promise<Result[]>) {
    this.#commit = commit;
  }

  add(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ job, resolve, reject });
      this.busy ??= this.#drain();
    });
  }

  async #drain(): Promise<void> {
    do await this.#run();
    while (this.#waiting.length > 0);
    this.busy = null;
  }

  async #run(batch?: Waiting<Job, Result>[]): Promise<void> {
    const take = (): Waiting<Job, Result>[] => (batch ??= this.#waiting.splice(0));
    const progress = { inJobs: false };
    try {
      const results = await this.#commit(async (work) => {
        progress.inJobs = true;
        const value = await work(take().map(({ job }) => job));
        progress.inJobs = false;
        return value;
      });
      take().forEach(({ resolve }, index) => resolve(results[index] as Result));
    } catch (error) {
      // One job's fault must not fail the others. After any other failure PostgreSQL may even have committed, so no
      // job is run again.
      if (progress.inJobs && take().length > 1) for (const one of take()) await this.#run([one]);
      else for (const { reject } of take()) reject(error);
    }
  }
}
