import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { prepareDataFolder, readSecret } from "./data-folder";

let parent: string;
beforeEach(() => void (parent = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-test-"))));
afterEach(() => fs.rmSync(parent, { recursive: true }));

test("each folder gets its own secret, once", () => {
  const folder = path.join(parent, "a/b");
  expect(readSecret(folder)).toMatch(/^[0-9a-f]{64}$/);
  expect(readSecret(folder)).toBe(readSecret(folder));
  expect(readSecret(folder)).not.toBe(readSecret(parent));
  expect(fs.readdirSync(folder)).toEqual(["secret"]);
});

test.skipIf(process.platform === "win32")("other users can read neither the folder nor the secret", () => {
  const folder = path.join(parent, "data");
  readSecret(folder);
  expect(fs.statSync(folder).mode & 0o077).toBe(0);
  expect(fs.statSync(path.join(folder, "secret")).mode & 0o077).toBe(0);
});

test("an emptied secret is refused, never used", () => {
  fs.writeFileSync(path.join(parent, "secret"), "\n");
  expect(() => readSecret(parent)).toThrow("is damaged");
});

test("a folder that cannot be made gets the cause", () => {
  const file = path.join(parent, "file");
  fs.writeFileSync(file, "");
  expect(() => prepareDataFolder(file)).toThrow("is a file");
  expect(() => prepareDataFolder(path.join(file, "data"))).toThrow(
    /cannot write to its data folder.*is a file/,
  );
});

test.runIf(process.platform === "linux")(
  "a file system that takes no folders is refused, not tried for ever",
  () => {
    expect(() => prepareDataFolder("/proc/pipsum/data")).toThrow("cannot write to its data folder");
  },
);
