import type { Page } from "@playwright/test";

/** Makes a class as a teacher does, and gives its id. The page is left where a game is chosen. */
export async function makeClass(page: Page, name: string, pupilNames: string[]): Promise<string> {
  await page.goto("/teach/classes/new");
  await page.getByLabel("Class name").fill(name);
  await page.getByLabel("Pupils’ names").fill(pupilNames.join("\n"));
  await page.getByRole("button", { name: "Make the class" }).click();
  await page.waitForURL(/\/teach\/classes\/[^/]+\/(start|pupils)$/);
  return page.url().split("/").at(-2)!;
}
