import type { Prisma } from "./generated/sqlite/client";

export type Db = Prisma.TransactionClient;
export type Work<T> = (db: Db) => Promise<T>;

/** What each kind of database provides. */
export interface Store {
  migrate(): Promise<void>;
  query<T>(work: Work<T>): Promise<T>;
  transaction<T>(work: Work<T>): Promise<T>;
  /** Waits for work already asked for. */
  close(): Promise<void>;
}
