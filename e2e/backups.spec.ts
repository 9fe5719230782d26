import fs from "node:fs";
import path from "node:path";
import { expect, expectAccessible, query, test } from "./fixtures";
import { runPipsum } from "./server";

test("only an administrator can download a backup, which passes the check and is put on record", async ({
  teacher,
  account,
  allowError,
}) => {
  allowError(/404/);
  for (const address of ["/teach/backups", "/teach/backups/download"]) {
    expect(await teacher.evaluate(async (url) => (await fetch(url)).status, address)).toBe(404);
  }
  await query((db) => db.teacher.update({ where: { id: account.id }, data: { isAdmin: true } }));
  const { PIPSUM_DATA, DATABASE_URL } = process.env;
  const made = runPipsum(["backup"], { PIPSUM_DATA, DATABASE_URL });
  expect(await made.exited).toBe(0);

  await teacher.goto("/teach/backups");
  await expect(teacher.getByRole("listitem").filter({ hasText: "Made by hand" })).toBeVisible();
  await expectAccessible(teacher);
  const arriving = teacher.waitForEvent("download");
  await teacher.getByRole("button", { name: "Download a backup" }).click();
  const check = runPipsum(["check-backup", await (await arriving).path()]);
  expect(await check.printed(/Teachers +\d+\n/)).toContain(` ${await query((db) => db.teacher.count())}\n`);
  expect(await check.exited).toBe(0);
  expect(fs.readdirSync(path.join(PIPSUM_DATA, "backups")).join()).not.toContain("download");
  await teacher.goto("/teach/privacy");
  await expect(teacher.getByText("Downloaded a backup")).toBeVisible();
});
