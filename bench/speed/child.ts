import { fork } from "node:child_process";
import { once } from "node:events";

export interface Child {
  port: number;
  pid: number;
  stop: () => Promise<void>;
}

/** Runs a contender's server in a process of its own. The script sends its port once it is ready. */
export async function startChild(script: string, words: string[] = []): Promise<Child> {
  const child = fork(script, words, {
    execArgv: script.endsWith(".ts") ? ["--import", "tsx"] : [],
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const kill = (): boolean => child.kill("SIGKILL");
  process.on("exit", kill);
  const exited = once(child, "exit").then(() => process.off("exit", kill));
  const port = await new Promise<number>((resolve, reject) => {
    child.once("message", resolve);
    void exited.then(() => reject(new Error(`${script} ended before it was ready.`)));
  });
  return {
    port,
    pid: child.pid ?? NaN,
    async stop() {
      kill();
      await exited;
    },
  };
}
