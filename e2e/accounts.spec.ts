import type { Page } from "@playwright/test";
import { expect, expectAccessible, query } from "./fixtures";
import { HOST, READY } from "./server";
import { makeAccount } from "./steps/accounts";
import { OWN_PORT, test } from "./steps/own-school";

/** Where /teach sends a teacher who has no class yet. */
const FIRST_PAGE = "/teach/classes/new";

const problem = (page: Page) => page.getByRole("main").getByRole("alert");
const password = (page: Page) => page.getByLabel("Password", { exact: true });

async function signIn(page: Page, account: { email: string; password: string }) {
  await page.getByLabel("E-mail address").fill(account.email);
  await password(page).fill(account.password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

test("the printed link makes the first teacher, once, and a restart keeps them signed in", async ({
  school,
  page,
  newDevice,
}) => {
  const origin = `http://${HOST}:${OWN_PORT}`;
  const server = school.serve();
  const link = origin + (await server.printed(/\/sign-up\/\S+/));

  const pupil = await newDevice();
  await pupil.goto(`${origin}/teach`);
  await expect(pupil.getByText("Nobody has an account here yet")).toBeVisible();
  await pupil.goto(`${origin}/sign-up/a-guess`);
  await expect(pupil.getByRole("heading", { name: "This link does not work" })).toBeVisible();
  await expectAccessible(pupil);

  await page.goto(link);
  await page.getByLabel("Your name").fill("Zoë O’Brien");
  await page.getByLabel("E-mail address").fill("Zoe@School.example");
  await password(page).fill("dice");
  await page.getByRole("button", { name: "Make my account" }).click();
  await expect(problem(page)).toHaveText("The password needs at least 10 characters.");
  await expect(page.getByLabel("Your name")).toHaveValue("Zoë O’Brien");
  await expectAccessible(page);
  await password(page).fill("purple otter ladder");
  await page.getByRole("button", { name: "Make my account" }).click();
  await expect(page).toHaveURL(origin + FIRST_PAGE);

  await pupil.goto(link);
  await expect(pupil.getByRole("heading", { name: "This link does not work" })).toBeVisible();

  await page.goto("about:blank");
  await pupil.close();
  expect(await server.stop()).toBe(0);
  const again = school.serve();
  await again.printed(READY);
  await page.goto(`${origin}/sign-in`);
  await expect(page).toHaveURL(origin + FIRST_PAGE);
  expect(again.output()).not.toContain("/sign-up/");
});

test("a teacher signs in over plain http, after a slip, and signs out", async ({
  page,
  account,
  allowError,
}) => {
  allowError(/401/);
  await page.goto("/teach");
  await expect(page).toHaveURL("/sign-in");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await signIn(page, { ...account, password: "not the password" });
  await expect(problem(page)).toContainText("do not match");
  await expect(page.getByLabel("E-mail address")).toHaveValue(account.email);
  await page.getByLabel("Show password").check();
  await expect(password(page)).toHaveAttribute("type", "text");
  await expectAccessible(page);

  await signIn(page, { ...account, email: account.email.toUpperCase() });
  await expect(page).toHaveURL(FIRST_PAGE);
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/sign-in");
  await page.goto("/teach");
  await expect(page).toHaveURL("/sign-in");
});

test("signing in with the Wi-Fi down says so, and keeps what was typed", async ({
  page,
  account,
  allowError,
}) => {
  allowError(/ERR_INTERNET_DISCONNECTED/);
  await page.goto("/sign-in");
  await expect(page.getByRole("button", { name: "Sign in" })).toBeEnabled();
  await page.context().setOffline(true);
  await signIn(page, account);
  await expect(problem(page)).toContainText("Pipsum is not answering");
  await page.context().setOffline(false);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL(FIRST_PAGE);
});

test("a pupil's guesses are throttled, and the teacher still gets in from the same address", async ({
  page,
  newDevice,
  account,
  allowError,
}) => {
  allowError(/401/);
  await page.goto("/sign-in");
  await signIn(page, account);
  await expect(page).toHaveURL(FIRST_PAGE);
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/sign-in");

  const pupil = await newDevice();
  await pupil.goto("/sign-in");
  for (let guess = 0; guess < 10; guess++) {
    const replied = pupil.waitForResponse(/callback/);
    await signIn(pupil, { ...account, password: `guess ${guess}` });
    await replied;
    await expect(problem(pupil)).toContainText("do not match");
  }
  await signIn(pupil, account);
  await expect(problem(pupil)).toContainText("Too many wrong tries");

  await signIn(page, account);
  await expect(page).toHaveURL(FIRST_PAGE);
});

test("raising the sign-in version ends a sign-in", async ({ teacher, account }) => {
  await expect(teacher).toHaveURL(FIRST_PAGE);
  await query((db) => db.teacher.update({ where: { id: account.id }, data: { signInVersion: 1 } }));
  await teacher.reload();
  await expect(teacher).toHaveURL("/sign-in");
});

test("another teacher's class is not found, like any unknown page", async ({ teacher, allowError }) => {
  allowError(/404/);
  const other = await makeAccount("Mr Other");
  const teachers = { create: { teacherId: other.id } };
  const { id } = await query((db) =>
    db.class.create({ data: { name: "Herons", timeZone: "UTC", teachers } }),
  );

  for (const path of [`/teach/classes/${id}/pupils`, "/no-such-page"]) {
    const response = await teacher.goto(path);
    await expect(teacher.getByRole("heading", { name: "We can’t find that page" })).toBeVisible();
    expect(await response!.text()).not.toContain("Herons");
  }
  await expectAccessible(teacher);
});
