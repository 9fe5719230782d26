import { StartError } from "../lib/settings";
import manifest from "../package.json";

interface Command {
  summary: string;
  /** The one word that it takes: "<needed>" or "[optional]". */
  takes?: string;
  run(word: string): Promise<void>;
}

// Each command loads its own code, so that --help is quick.
const COMMANDS: Record<string, Command> = {
  serve: { summary: "Run the school's server", run: async () => (await import("./serve")).serve() },
  demo: {
    summary: "Run a separate demo school, with made-up pupils",
    run: async () => (await import("./demo")).demo(),
  },
  backup: {
    takes: "[place]",
    summary: "Back up to a file or folder, even during lessons",
    run: async (place) => (await import("./data-commands")).backup(place),
  },
  "check-backup": {
    takes: "<file>",
    summary: "Check a backup, and count what it holds",
    run: async (file) => (await import("./data-commands")).check(file),
  },
  restore: {
    takes: "<file>",
    summary: "Replace the data with a backup's, keeping what it replaces",
    run: async (file) => (await import("./data-commands")).restore(file),
  },
  "reset-password": {
    takes: "[who]",
    summary: "Print a reset link for an e-mail address, or for the administrator",
    run: async (email) => (await import("./reset-password")).resetPassword(email || undefined),
  },
  "move-to-postgres": {
    summary: "Copy the SQLite data into the database in DATABASE_URL",
    run: async () => (await import("./data-commands")).move(),
  },
};

const HELP = `Usage: pipsum <command>

Commands:
${Object.entries(COMMANDS)
  .map(([name, { summary, takes = "" }]) => `  ${`${name} ${takes}`.padEnd(24)}${summary}`)
  .join("\n")}

Options:
  -h, --help              Show this help
  -v, --version           Show the version

Settings, from the environment or a file named .env:
  PORT                    The port to listen on (3000)
  PIPSUM_DATA             The folder for the database, the secret and backups (./data)
  PIPSUM_HOST             The one IP address to listen on (all of them)
  PIPSUM_PUBLIC_URL       The address at which the server can be reached from home
  PIPSUM_TRUST_PROXY      true when a reverse proxy stands in front (false)
  PIPSUM_DAILY_BACKUPS    How many daily backups to keep, or 0 to make none (14)
  DATABASE_URL            A PostgreSQL database to use in place of SQLite

For signing in with Google, Microsoft or OpenID Connect, see docs/staff.md.`;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

export async function main(words: string[]): Promise<void> {
  const has = (...options: string[]): boolean => words.some((word) => options.includes(word));
  if (has("-h", "--help")) {
    console.log(HELP);
    return;
  }
  if (has("-v", "--version")) {
    console.log(manifest.version);
    return;
  }

  const [name, ...rest] = words;
  if (name === undefined) refuse(HELP);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) refuse(`Pipsum has no command or option "${name}". See pipsum --help.`);
  const extra = rest.find((word, index) => word.startsWith("-") || index >= (command.takes ? 1 : 0));
  if (extra !== undefined) refuse(`pipsum ${name} does not take "${extra}". See pipsum --help.`);
  const [word = ""] = rest;
  if (!word && command.takes?.startsWith("<")) refuse(`Usage: pipsum ${name} ${command.takes}`);

  try {
    await command.run(word);
  } catch (error) {
    console.error(error instanceof StartError ? `\n${error.message}\n` : error);
    process.exit(1);
  }
}
