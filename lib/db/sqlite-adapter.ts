import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";

type Connection = Awaited<ReturnType<PrismaBetterSqlite3["connect"]>>;
type Transaction = Awaited<ReturnType<Connection["startTransaction"]>>;

const PRAGMAS = [
  "busy_timeout = 5000",
  "journal_mode = WAL",
  // An acknowledged answer is on the disk, not only in the system's cache.
  "synchronous = FULL",
  "foreign_keys = ON",
  // What is deleted is overwritten, not only marked as free.
  "secure_delete = ON",
];

const statement = (sql: string): Parameters<Transaction["executeRaw"]>[0] => ({
  sql,
  args: [],
  argTypes: [],
});

/** Prisma's adapter, with our pragmas and two repairs to its transactions. */
export class SqliteAdapter extends PrismaBetterSqlite3 {
  #latest: Transaction | undefined;

  override async connect(): Promise<Connection> {
    const connection = await super.connect();
    await connection.executeScript(PRAGMAS.map((pragma) => `PRAGMA ${pragma};`).join(""));
    const begin = connection.startTransaction.bind(connection);
    connection.startTransaction = async (level) => {
      const transaction = (this.#latest = await begin(level));
      // Prisma's BEGIN takes no lock, so a transaction that reads first fails if another process, such as a
      // pipsum command, writes meanwhile. A write that changes nothing takes the lock, and waits for it.
      await transaction.executeRaw(statement("DELETE FROM _migrations WHERE 0"));
      return transaction;
    };
    return connection;
  }

  /**
   * Ends whatever the last piece of work left open. After a failed COMMIT, the adapter can stay locked, or inside
   * a transaction that would swallow later writes. Reconnecting is no cure, as that needs room on the disk.
   */
  async settle(): Promise<void> {
    const transaction = this.#latest;
    if (!transaction) return;
    // A bare ROLLBACK fails when nothing is open. The savepoint opens a transaction in just that case.
    await transaction.executeRaw(statement("SAVEPOINT settle"));
    await transaction.executeRaw(statement("ROLLBACK"));
    await transaction.rollback();
    this.#latest = undefined;
  }
}
