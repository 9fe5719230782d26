import { gzipSync } from "node:zlib";
import type { Browser as Chromium, Page } from "@playwright/test";
import { sum } from "../../../lib/learning/questions";
import { Browser } from "../../client";
import type { Cleanup } from "../cleanup";
import { figure, type Finding } from "../figures";
import { startFloor } from "../floor";
import { startSchool } from "../site";
import type { Sizes } from "../sizes";
import { newTablet, startChromium, visit } from "../visit";

/** The gzipped kB of each script that Chromium asks for, late ones included. */
async function scriptsOf(
  chromium: Chromium,
  port: number,
  browse: (page: Page) => Promise<unknown>,
): Promise<Map<string, number>> {
  const page = await newTablet(chromium);
  const paths = new Set<string>();
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (request.resourceType() === "script" || pathname.endsWith(".js")) paths.add(pathname);
  });
  await browse(page);
  await page.context().close();
  const browser = new Browser(port);
  const sizes = new Map<string, number>();
  for (const path of paths) {
    const { status, text } = await browser.request(path);
    if (status !== 200) throw new Error(`${path} replied ${status}.`);
    sizes.set(path, gzipSync(text).length / 1000);
  }
  browser.disconnect();
  return sizes;
}

/** The JavaScript for typing a code, finding a name and playing a turn with a hint, above an empty page's. */
export async function measureSize(cleanup: Cleanup, sizes: Sizes): Promise<Finding[]> {
  const [site, floor] = [await startSchool(cleanup), await startFloor(cleanup)];
  const chromium = await startChromium(cleanup);
  const [{ port }] = site.servers;
  const empty = await scriptsOf(chromium, floor.port, (page) =>
    page.goto(`http://127.0.0.1:${floor.port}/`, { waitUntil: "networkidle" }),
  );
  const own = await scriptsOf(chromium, port, async (page) => {
    await page.goto(`http://127.0.0.1:${port}/join`, { waitUntil: "networkidle" });
    await visit(page, site, sizes.pupils);
  });
  const [ownKb, emptyKb] = [sum([...own.values()]), sum([...empty.values()])];
  return [
    {
      key: "pupilExtraKb",
      value: ownKb - emptyKb,
      from: [figure("join and play, gzipped", "kB", [ownKb]), figure("empty page, gzipped", "kB", [emptyKb])],
      notes: [...own]
        .sort(([, a], [, b]) => b - a)
        .map(([path, kb]) => `${kb.toFixed(1).padStart(5)} kB  ${path}`),
    },
  ];
}
