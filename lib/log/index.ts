import { describeError } from "./describe-error";

/** Ids, counts and states. Never a name, an address, a token or anything else that somebody typed. */
export interface Fields {
  error?: unknown;
  [name: string]: unknown;
}

function write(level: "info" | "warn" | "error", event: string, { error, ...fields }: Fields = {}): void {
  const entry = { time: new Date().toISOString(), level, event, ...fields };
  const line = JSON.stringify(error === undefined ? entry : { ...entry, error: describeError(error) });
  (level === "info" ? process.stdout : process.stderr).write(`${line}\n`);
}

/** One line of JSON for each event. */
export const log = {
  info: (event: string, fields?: Fields): void => write("info", event, fields),
  warn: (event: string, fields?: Fields): void => write("warn", event, fields),
  error: (event: string, fields?: Fields): void => write("error", event, fields),
};
