export interface ErrorFacts {
  type: string;
  message: string;
  code?: string;
  /** What Next.js shows on its error page. */
  digest?: string;
  stack?: string[];
}

/** Libraries quote the values that they refuse. Names in backticks are those of columns and arguments. */
const PRIVATE = /".*"|(?<!\w)'.*'|\w+:\/\/\S+|\S+@\S+|=\(.*\)|(?<![\w`-])[\w-]{22,}/g;

function redact(message: string): string {
  return message.slice(0, 2000).replace(PRIVATE, "…").slice(0, 300);
}

/** What is safe to log about an error. */
export function describeError(error: unknown): ErrorFacts {
  if (!(error instanceof Error)) {
    return { type: typeof error, message: typeof error === "string" ? redact(error) : "" };
  }
  const { name, message, stack = "", code, digest } = error as Error & { code?: unknown; digest?: unknown };
  const lines = message.trim().split("\n");
  // Prisma prints the whole query, values and all, and then the cause.
  const cause = name.startsWith("Prisma") ? lines.at(-1) : lines[0];
  const frames = stack
    .replace(message, "")
    .split("\n")
    .filter((line) => /^\s+at /.test(line));
  return {
    type: name,
    message: redact(cause ?? ""),
    ...(typeof code === "string" && { code }),
    ...(typeof digest === "string" && { digest }),
    stack: frames.slice(0, 8).map((line) => line.trim()),
  };
}
