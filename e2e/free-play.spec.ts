import { expect, expectAccessible, test } from "./fixtures";
import { isAsked, isOver, look, playUntil, press, workOut, enter } from "./steps/pupil";

test.use({ reducedMotion: "reduce" });

test("a visitor plays the robot straight from the home page, and a reload changes no dice", async ({
  page,
}) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: /Join a game/ })).toHaveAttribute("href", "/join");
  await expect(page.getByRole("link", { name: "Teacher sign-in" })).toHaveAttribute("href", "/sign-in");
  await expectAccessible(page);
  await page.getByRole("link", { name: /Play now/ }).click();
  await expect(page.getByRole("list", { name: "Your table" })).toContainText("Robot");
  const { sum } = await playUntil(page, isAsked);
  await page.reload();
  expect((await look(page)).sum).toBe(sum);

  await press(page, "Leave the game");
  await expectAccessible(page);
  await press(page, "Leave");
  await expect(page.getByRole("heading", { name: "Free play" })).toBeVisible();
});

test("friends play a match and a rematch with no network", async ({ page, context }) => {
  await page.goto("/free");
  await expect(page.locator("[data-loaded=true]")).toBeAttached();
  await context.setOffline(true);
  const requests: string[] = [];
  page.on("requestfailed", (request) => requests.push(request.url()));
  await page.getByRole("radio", { name: "Score match" }).check();
  await page.getByLabel("Players, one name on each line").fill("Ada\n\n Łucja \n<b>Bo</b>");
  await page.getByLabel("Rounds").selectOption("1");
  await press(page, "Play");

  await press(page, "How to play");
  await expect(page.getByRole("dialog")).toContainText("The highest grand total wins.");
  await press(page, "Close");
  const first = await playUntil(page, isAsked);
  await enter(page, workOut(first.sum) + 1);
  await expect(page.getByLabel("Hint", { exact: true })).toBeVisible();
  const totals: Record<string, number> = {};
  await playUntil(page, isOver, (right, { player }) => (totals[player] = right));

  const sheet = page.getByRole("table", { name: "Scoresheet" });
  const names = ["Ada", "Łucja", "<b>Bo</b>"];
  await expect(sheet.getByRole("columnheader")).toHaveText(["Round", ...names]);
  await expect(sheet.getByRole("row").last().getByRole("cell")).toHaveText(
    names.map((name) => String(totals[name])),
  );
  await expectAccessible(page);
  await press(page, "Play again");
  await expect(page.getByRole("button", { name: "Roll", exact: true })).toBeVisible();
  expect(
    await page.evaluate(() => [...document.images].filter((image) => image.naturalWidth === 0).length),
  ).toBe(0);
  expect(requests).toEqual([]);
});

test("impossible settings are explained, and nothing typed is lost", async ({ page }) => {
  await page.goto("/free");
  const names = page.getByLabel("Players, one name on each line");
  await names.fill("A\nB\nC\nD\nE\nF\nG");
  await press(page, "Play");
  const problem = page.getByRole("main").getByRole("alert");
  await expect(problem).toHaveText("This game takes up to 6 players, and there are 7 names.");
  await expectAccessible(page);
  await names.fill(`A\n${"B".repeat(31)}`);
  await expect(problem).toContainText("Name 2 is longer than 30 letters");
  await names.fill("A\nB");
  await page.getByLabel("Rounds", { exact: true }).fill("0");
  await expect(problem).toHaveText("Play a whole number of rounds, from 1 to 99.");
  await page.reload();
  await expect(names).toHaveValue("A\nB");
});

test("the roller holds dice and hides the total until it is tapped", async ({ page, context }) => {
  await page.goto("/dice", { waitUntil: "networkidle" });
  await context.setOffline(true);
  for (let die = 3; die <= 6; die++) await press(page, "One more die");
  await expect(page.getByRole("button", { name: "One more die" })).toBeDisabled();
  await page.getByLabel("Hide the total until tapped").check();
  await press(page, "Roll");
  const dice = page.getByRole("group", { name: "Your dice" }).getByRole("button");
  const faces = async () => (await dice.allTextContents()).map(Number);
  const before = await faces();
  for (const place of [0, 1, 2, 3]) await dice.nth(place).click();
  await press(page, "Roll");
  const after = await faces();
  expect(after.slice(0, 4)).toEqual(before.slice(0, 4));
  await expect(page.getByRole("status")).toHaveText(`Rolled ${after.join(", ")}.`);
  await press(page, "Show the total");
  await expect(page.getByRole("status")).toContainText(`Total ${after.reduce((a, b) => a + b)}.`);

  await page.getByLabel("Shake to roll").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("only at an https address");
  await expectAccessible(page);
});

test("a shake rolls the dice where the browser allows it, and a tilt does not", async ({ page, baseURL }) => {
  await page.context().grantPermissions(["accelerometer", "gyroscope"]);
  // Browsers count the loopback address as secure.
  await page.goto(`http://127.0.0.1:${new URL(baseURL!).port}/dice`, { waitUntil: "networkidle" });
  await page.getByLabel("Shake to roll").check();
  const move = (x: number) =>
    page.evaluate((x) => {
      dispatchEvent(
        new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity: { x, y: 0, z: 9.8 } }),
      );
      return new Promise(requestAnimationFrame);
    }, x);
  await move(5);
  await expect(page.getByRole("status")).toBeEmpty();
  await move(30);
  await expect(page.getByRole("status")).toContainText("Rolled");
});
