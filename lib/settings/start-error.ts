/** Something that whoever runs the server can put right. The command prints the message, and no stack trace. */
export class StartError extends Error {}

/** Node's and SQLite's name for a failure, such as "EACCES". */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
