import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../../lib/db/testing/free-port";

const PATIENCE_MS = 60_000;

/** Playwright drives only its own builds of these, so the ones that people have are driven by WebDriver. */
export const BROWSERS = {
  firefox: {
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], binary: process.env.PIPSUM_FIREFOX } },
  },
  webkit: {
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24", "WebKitWebDriver"],
    capabilities: {},
  },
};

/** Resolves to the first value that is not false, null or an error. */
export async function waitFor<Value>(what: string, get: () => Promise<Value>) {
  let problem: unknown;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const value = await get().catch((error) => void (problem = error));
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause: problem });
}

export async function openBrowser(name: keyof typeof BROWSERS) {
  const port = await freePort();
  const [program, ...words] = BROWSERS[name].command;
  const driver = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(driver, "spawn").catch(() =>
    Promise.reject(new Error(`Install ${program}, and put it on PATH.`)),
  );
  // The whole group: the driver, its browser and any X server.
  const stop = () => process.kill(-driver.pid!);
  process.on("exit", stop);

  let base = `http://127.0.0.1:${port}`;
  async function send(path: string, body?: object, method = body ? "POST" : "GET") {
    const headers = { "content-type": "application/json" };
    const reply = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await waitFor(program, () => send("/status"));
  const session = await send("/session", { capabilities: { alwaysMatch: BROWSERS[name].capabilities } });
  base += `/session/${session.sessionId}`;

  const run = (script: string) => send("/execute/sync", { script, args: [] });
  const find = async (xpath: string) =>
    `/element/${Object.values(await send("/element", { using: "xpath", value: xpath }))[0]}`;
  /** Waits until React has taken over the element, and so will hear a tap on it. */
  const ready = (xpath: string) =>
    waitFor(xpath, async () => {
      const node = `document.evaluate(${JSON.stringify(xpath)}, document, null, 9).singleNodeValue`;
      return (
        (await run(`return Object.keys(${node}).some((key) => key.startsWith("__reactProps"))`)) &&
        find(xpath)
      );
    });

  return {
    version: session.capabilities.browserVersion as string,
    run,
    cookies: () => send("/cookie"),
    go: (url: string) => send("/url", { url }),
    tap: async (xpath: string) => send(`${await ready(xpath)}/click`, {}),
    type: async (xpath: string, text: string) => send(`${await ready(xpath)}/value`, { text }),
    sees: (text: string) =>
      waitFor(`“${text}”`, async () => (await run("return document.body.innerText")).includes(text)),
    /** Sizes the page, whatever the window has around it. */
    async resize(width: number, height: number) {
      const [across, down] = await run("return [outerWidth - innerWidth, outerHeight - innerHeight]");
      await send("/window/rect", { width: width + across, height: height + down });
    },
    async screenshot(file: string) {
      await waitFor("pictures and animations", () =>
        run(`return [...document.images].every((image) => image.complete) && document.getAnimations().every(
          (motion) => motion.playState !== "running" || motion.effect.getTiming().iterations === Infinity)`),
      );
      fs.writeFileSync(file, await send("/screenshot"), "base64");
    },
    async close() {
      await send("", undefined, "DELETE").finally(stop);
      process.off("exit", stop);
    },
  };
}
