import { randomBytes } from "node:crypto";
import pg from "pg";

/** A server on which the tests may make databases. While it is unset, they use SQLite. */
export const TEST_POSTGRES = process.env.PIPSUM_TEST_POSTGRES || undefined;

export async function runSql(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database on the server. */
export async function makeDatabase(server = TEST_POSTGRES!) {
  const name = `pipsum_test_${randomBytes(6).toString("hex")}`;
  await runSql(server, `CREATE DATABASE ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return { url: url.href, drop: () => runSql(server, `DROP DATABASE ${name} WITH (FORCE)`) };
}
