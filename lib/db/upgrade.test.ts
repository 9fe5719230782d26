import fs from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { makeClass } from "../sessions/testing/lesson";
import { settings } from "../settings";
import { migrate, query } from ".";
import { backupsFolder, listBackups } from "./backups/folder";
import { checkBackup, restoreBackup } from "./backups/restore";
import { toMigration } from "./migrations";
import { openChannel } from "./postgres/channel";
import { TEST_POSTGRES, useFreshDatabase } from "./testing";

/** The migrations that a later version adds. */
const later = vi.hoisted(() => []);
vi.mock("./migrations", async (original) => {
  const real = await original();
  return { ...real, readMigrations: (provider) => [...real.readMigrations(provider), ...later] };
});
const shout = toMigration("9998_later", `UPDATE "Pupil" SET "given" = "given" || '!'`);

beforeEach(() => void later.splice(0));
useFreshDatabase();
beforeEach(async () => void (await makeClass(["Ada"])));

const given = async () => (await query((db) => db.pupil.findFirst())).given;

test("an upgrade is backed up first and runs once, and that backup restores into either version", async () => {
  await migrate();
  expect(listBackups()).toEqual([]);
  later.push(shout);
  await Promise.all([migrate(), migrate(), migrate()]);
  expect(await given()).toBe("Ada!");
  expect(listBackups()).toMatchObject([{ kind: "before-upgrade" }]);

  const [{ file }] = listBackups();
  await restoreBackup(file, async () => {});
  expect(await given()).toBe("Ada!");
  later.pop();
  expect(await checkBackup(file)).toMatchObject({ pupils: 1 });
});

test("with nowhere to back up, there is no upgrade", async () => {
  fs.writeFileSync(backupsFolder(), "");
  later.push(shout);
  await expect(migrate()).rejects.toThrow("cannot write");
  expect(await given()).toBe("Ada");
});

test("an upgrade that fails half-way changes nothing", async () => {
  later.push(shout, toMigration("9999_broken", "NONSENSE"));
  await expect(migrate()).rejects.toThrow("syntax");
  expect(await given()).toBe("Ada");
});

test("an earlier version refuses upgraded data", async () => {
  later.push(shout);
  await migrate();
  later.pop();
  await expect(migrate()).rejects.toThrow("newer version");
  expect(await given()).toBe("Ada!");
});

test.runIf(TEST_POSTGRES)("there is no upgrade under a server that is still running", async () => {
  const server = await openChannel(settings().databaseUrl, { hear() {}, changed() {} });
  later.push(shout);
  await expect(migrate()).rejects.toThrow("Stop every server");
  await server.close();
  expect(await given()).toBe("Ada");
});
