import type { Page } from "@playwright/test";
import { listCards } from "../lib/sessions";
import { expect, expectAccessible, test } from "./fixtures";
import { makeClass } from "./steps/classes";
import { chooseGame, hydrated, openBoard, openDesk, typeCode, pressWhenReady } from "./steps/lesson";

const cardOf = (teacher: Page, name: string) => teacher.getByRole("listitem").filter({ hasText: name });
const says = (tablet: Page, text: string) =>
  expect(tablet.getByRole("heading", { name: text })).toBeVisible();

/** Reads a card off the page. A tablet's camera is beyond a test, so the link is looked up by the printed number. */
async function readCard(teacher: Page, classId: string, name: string) {
  const number = await cardOf(teacher, name)
    .getByText(/^\d{3} \d{3} \d{3}$/)
    .innerText();
  const card = (await listCards(classId)).find(({ code }) => code === number.replaceAll(" ", ""))!;
  const images = await cardOf(teacher, name).getByRole("group").getByRole("img").all();
  const pictures = await Promise.all(images.map(async (image) => (await image.getAttribute("alt"))!));
  // Cards that have been printed carry this path for ever.
  return { number, pictures, link: `/card/${card.token}` };
}

async function typeNumber(tablet: Page, number: string) {
  await says(tablet, "Type the number on your card");
  for (const digit of number.replaceAll(" ", "")) await pressWhenReady(tablet, digit);
}

async function joinBy(teacher: Page, classId: string, way: RegExp) {
  await teacher.goto(`/teach/classes/${classId}/settings`);
  await teacher.getByRole("radio", { name: way }).check();
  await pressWhenReady(teacher, "Use this way");
  await expect(teacher.getByText("In use from now on")).toBeVisible();
  await teacher.getByRole("link", { name: "See the cards" }).click();
}

test("a card waits for the lesson, goes straight in, takes a partner, and stops when it is replaced", async ({
  teacher,
  newDevice,
}) => {
  const classId = await makeClass(teacher, "Oak", ["Ada", "Ben"]);
  await teacher.goto(`/teach/classes/${classId}/pupils`);
  await teacher.getByRole("link", { name: "Pupil cards" }).click();
  await pressWhenReady(teacher, "Make 2 cards");
  const [ada, ben] = [await readCard(teacher, classId, "Ada"), await readCard(teacher, classId, "Ben")];
  await expectAccessible(teacher);

  const tablet = await newDevice();
  await tablet.goto(ada.link);
  await says(tablet, "Your game will start soon");
  await expectAccessible(tablet);
  await teacher.goto(`/teach/classes/${classId}/start`);
  await openBoard(teacher);
  await says(tablet, "You’re in!");

  await tablet.goto("/join");
  await tablet.getByRole("link", { name: "I have a card" }).click();
  await typeNumber(tablet, "000 000 000");
  await expect(tablet.getByText("That number isn’t right")).toBeVisible();
  await expectAccessible(tablet);
  await typeNumber(tablet, ben.number);
  await pressWhenReady(tablet, "Join as a partner");
  await expect(tablet.getByRole("main")).toContainText(/Ada.*Ben/);

  await teacher.goto(`/teach/classes/${classId}/pupils/cards`);
  const lost = cardOf(teacher, "Ada").getByRole("button", { name: "Lost or copied?" });
  await hydrated(lost);
  await lost.click();
  await expectAccessible(teacher);
  await pressWhenReady(teacher, "Stop it and make a new one");
  await expect(teacher.getByRole("link", { name: "Show all the cards" })).toBeVisible();
  await expect(tablet.getByRole("main")).not.toContainText("Ada");
  await tablet.goto(ada.link);
  await says(tablet, "This card doesn’t work");
  await expectAccessible(tablet);
  await tablet.goto((await readCard(teacher, classId, "Ada")).link);
  await pressWhenReady(tablet, "Just me");
  await says(tablet, "You’re in!");
  await expect(tablet.getByRole("main")).not.toContainText("Ben");
});

test("where cards are required, one opens practice, and a pupil without one asks the desk", async ({
  teacher,
  newDevice,
}) => {
  const classId = await makeClass(teacher, "Oak", ["Ada", "Ben"]);
  await chooseGame(teacher, { fields: { "Way to play": "Practice from a link", Rounds: "1" } });
  await teacher.getByRole("button", { name: "Make the links" }).click();
  await teacher.waitForURL(/\/practice\//);
  await joinBy(teacher, classId, /^Use a card/);
  const tablet = await newDevice();
  await tablet.goto((await readCard(teacher, classId, "Ada")).link);
  await says(tablet, "Time to practise");
  await expectAccessible(tablet);
  await pressWhenReady(tablet, "Going to Boston");
  await tablet.waitForURL(/\/play\//);

  await teacher.goto(`/teach/classes/${classId}/start`);
  const { code, sessionId } = await openBoard(teacher);
  await typeCode(tablet, code);
  await tablet.getByRole("link", { name: "I have no card" }).click();
  await pressWhenReady(tablet, "Ben");
  await pressWhenReady(tablet, "Yes");
  await says(tablet, "Ask your teacher to let you in");
  const desk = await openDesk(teacher, sessionId);
  await expect(desk.getByText("is asking to join without a card")).toBeVisible();
  await pressWhenReady(desk, "Let in");
  await says(tablet, "You’re in!");
});

test("a pupil taps their pictures, and one who keeps getting them wrong ends up asking the teacher", async ({
  teacher,
  newDevice,
}) => {
  const classId = await makeClass(teacher, "Oak", ["Ada", "Ben", "Maximiliana-Josephine Q", "Cy", "Di"]);
  await joinBy(teacher, classId, /three pictures/);
  const [ada, ben] = [await readCard(teacher, classId, "Ada"), await readCard(teacher, classId, "Ben")];
  await teacher.goto(`/teach/classes/${classId}/start`);
  const { code } = await openBoard(teacher);
  const tablet = await newDevice();
  await typeCode(tablet, code);
  await pressWhenReady(tablet, "Ada");
  await expectAccessible(tablet);
  for (const picture of ada.pictures) await pressWhenReady(tablet, picture);
  await says(tablet, "You’re in!");

  await tablet.getByRole("link", { name: "partner" }).click();
  await pressWhenReady(tablet, "Ben");
  for (let tries = 1; tries <= 5; tries++) {
    for (const picture of ben.pictures.toReversed()) await pressWhenReady(tablet, picture);
    if (tries < 5) await expect(tablet.getByText("Those aren’t your pictures")).toBeVisible();
  }
  await says(tablet, "Ask your teacher to let you in");
});
