import fs from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import type { Browser } from "../bench/client/browser";
import { Teacher } from "../bench/client/teacher";
import { builtRoutes } from "./access/build";
import { setScene } from "./access/scene";
import { inQuietSchool } from "./access/school";
import { ROUTES } from "./access/table";
import { expect, test } from "./fixtures";
import { HOST } from "./server";
import { OWN_PORT } from "./steps/own-school";

const MARKUP = `<img src=x onerror=alert(1)>`;
const ODD = `=1+1 O'Brien ${MARKUP}`;
const NAMES = {
  teacher: `Ms ${ODD}`,
  class: `${ODD}/..\\"`,
  pupils: [`${ODD}a`, `${ODD}b`, "</script>{n}", "@SUM(1)"],
};
const SCHOOL = `http://${HOST}:${OWN_PORT}`;

inQuietSchool();

async function become(page: Page, { cookies }: Pick<Browser, "cookies">) {
  // The last page must not go on asking with the next person's cookies.
  await page.goto("about:blank");
  await page.context().clearCookies();
  await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url: SCHOOL })));
}

// The fixtures fail the test if a page asks another host for anything, or if its policy has to block something.
test("odd names stay text on every page and printout, and no page contacts another host", async ({
  page,
}) => {
  const scene = await setScene(NAMES);
  // Otherwise a card's page would move on into the lesson by itself.
  const lock = (type: "lock" | "unlock") =>
    new Teacher(scene.people.teacher).command(scene.sessionId, { type });
  const showing: string[] = [];
  for (const [file, route] of Object.entries(builtRoutes())) {
    const { may, ask, proof } = ROUTES[route];
    if (!file.endsWith("/page") || may === "demo" || proof?.test("404")) continue;
    await lock(route === "/card/[token]" ? "lock" : "unlock");
    await become(page, scene.people[typeof may === "string" ? "stranger" : may[0]]);
    expect((await page.goto(SCHOOL + (ask(scene) as string)))?.status(), route).toBe(200);
    // Text that shows only in print is in the page too.
    const { text, strays } = await page.evaluate(() => {
      const body = document.body.cloneNode(true) as HTMLElement;
      for (const script of body.querySelectorAll("script")) script.remove();
      return {
        text: document.title + body.textContent,
        strays: document.querySelectorAll("[onerror]").length,
      };
    });
    expect(strays, route).toBe(0);
    expect(text, route).not.toMatch(/&lt;|&#|&apos;|\\u003c|self\.__next_f/);
    if (text.includes(ODD)) showing.push(route);
  }
  const inClass = Object.keys(ROUTES).filter(
    (route) => route.includes("[classId]") && !route.endsWith("export"),
  );
  expect(showing).toEqual(
    expect.arrayContaining([
      ...inClass,
      "/join/[token]",
      "/play/[sessionId]",
      "/board/[sessionId]",
      "/desk/[sessionId]",
      "/supply",
      "/teach/staff",
    ]),
  );
});

test("odd names stay text in every export and its file name", async ({ page }) => {
  const scene = await setScene(NAMES);
  await become(page, scene.people.teacher);
  await page.goto(`${SCHOOL}/teach`);

  async function download(rest: string, extension: string) {
    const started = page.waitForEvent("download");
    await page.evaluate((href) => location.assign(href), `/teach/classes/${scene.classId}/${rest}`);
    const file = await started;
    expect(file.suggestedFilename()).toMatch(new RegExp(`^[^<>/\\\\"]*O'Brien[^<>/\\\\"]*\\.${extension}$`));
    return fs.readFileSync(await file.path());
  }
  function expectNoFormula(csv: string) {
    const cells = Papa.parse<string[]>(csv).data.flat();
    expect(cells.filter((cell) => /^\s*[=@]/.test(cell))).toEqual([]);
    return cells.some((cell) => cell.includes(ODD));
  }

  for (const contents of ["pupils", "answers"]) {
    for (const format of ["csv", "csv-semicolons"]) {
      const csv = await download(`progress/export?contents=${contents}&format=${format}`, "csv");
      expect(expectNoFormula(csv.toString()), `${contents} ${format}`).toBe(true);
    }
    const parts = unzipSync(await download(`progress/export?contents=${contents}&format=xlsx`, "xlsx"));
    const xml = Object.values(parts)
      .map((part) => strFromU8(part))
      .join();
    expect(xml).not.toMatch(/<f[ >]|<img/);
    expect(xml).toMatch(/&(lt|#60);img src=x/);
  }
  for (const search of ["", `?pupil=${scene.pupilId}`]) {
    const sheets = Object.values(unzipSync(await download(`settings/data/export${search}`, "zip"))).map(
      (part) => strFromU8(part),
    );
    expect(sheets.filter(expectNoFormula).length).toBeGreaterThan(3);
    // The file may be sent to a family or another school, so it must not hold a working card.
    expect(sheets.join()).not.toMatch(new RegExp(`${scene.card.token}|${scene.card.code}`));
  }
});
