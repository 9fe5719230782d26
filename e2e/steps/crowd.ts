import type { Page } from "@playwright/test";
import { nextMove, Tablet, Teacher } from "../../bench/client";
import { query } from "../../lib/db";
import { seededRandom } from "../../lib/games";
import type { PlayerView } from "../../lib/games/match";
import { PORT } from "../server";
import type { Account } from "./accounts";
import { seedLesson } from "./seed";

const LONG = ["Maximiliane", "Oluwadamilola", "Muhammad-Abdullah", "Wolfgang-Amadeus", "Annabella-Sophie"];

/** A German class with long names, which join as scripted tablets. `page` shows the first pupil's tablet. */
export async function crowdedLesson(account: Account, page: Page, size: number, plan, locale = "de") {
  const names = Array.from({ length: size }, (_, place) => `${LONG[place % LONG.length]}${place}`);
  const seeded = await seedLesson(account.id, names, plan);
  const { classId, sessionId, pupilIds } = seeded;
  await query((db) => db.class.update({ where: { id: classId }, data: { locale } }));
  const { joinToken } = await query((db) => db.classSession.findUniqueOrThrow({ where: { id: sessionId } }));
  const lesson = { ...seeded, joinToken, pupils: [] };
  await page.goto(`/join/${joinToken}`);
  const tablets = await Promise.all(pupilIds.map((id) => Tablet.join(PORT, lesson, id)));
  const random = seededRandom(1);
  return {
    ...lesson,
    tablets,
    teacher: await Teacher.signIn(PORT, account),
    async openTablet() {
      const cookies = [...tablets[0].browser.cookies];
      await page
        .context()
        .addCookies(cookies.map(([name, value]) => ({ name, value, url: new URL(page.url()).origin })));
      await page.goto(`/play/${sessionId}`);
    },
    /** Each of the tablets plays until its view is the one wanted, or none of them can go on. */
    async play(some: Tablet[], done: (view: PlayerView) => boolean, slips = 0) {
      const step = async (tablet: Tablet) => {
        await tablet.poll();
        const move = !done(tablet.play!) && nextMove(tablet.play!, { random, slips });
        return move && tablet.send(tablet.message(move), "route");
      };
      while ((await Promise.all(some.map(step))).some(Boolean));
    },
  };
}
