import { StartError } from "../lib/settings";
import manifest from "../package.json";

interface Command {
  summary: string;
  run(): Promise<void>;
}

// Each command loads its own code, so that --help is quick.
const COMMANDS: Record<string, Command> = {
  serve: { summary: "Run the school's server", run: async () => (await import("./serve")).serve() },
};

const HELP = `Usage: pipsum <command>

Commands:
${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(20)}${summary}`)
  .join("\n")}

Options:
  -h, --help          Show this help
  -v, --version       Show the version

Settings, from the environment:
  PORT                The port to listen on (3000)
  PIPSUM_DATA         The folder for the database and the secret (./data)
  PIPSUM_HOST         The one IP address to listen on (all of them)
  PIPSUM_PUBLIC_URL   The address at which the server can be reached from home
  PIPSUM_TRUST_PROXY  true when a reverse proxy stands in front (false)`;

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

  const [name, extra] = words;
  if (name === undefined) refuse(HELP);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) refuse(`Pipsum has no command or option "${name}". See pipsum --help.`);
  if (extra !== undefined) refuse(`pipsum ${name} does not take "${extra}". See pipsum --help.`);

  try {
    await command.run();
  } catch (error) {
    console.error(error instanceof StartError ? `\n${error.message}\n` : error);
    process.exit(1);
  }
}
