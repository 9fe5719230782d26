import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { settings } from "../settings";
import { emptyDemoFolder, leaveRealSchool, rememberDemo, todaysDemo } from "./folder";

const SCHOOL = { teacherId: "t", classId: "c" };
let real;

beforeEach(() => {
  real = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-test-"));
  fs.writeFileSync(path.join(real, "pipsum.db"), "the real school");
  vi.stubEnv("PIPSUM_DATA", real);
  vi.stubEnv("DATABASE_URL", "postgres://school.example/real");
  vi.stubEnv("PIPSUM_PUBLIC_URL", "https://school.example");
  leaveRealSchool();
});

afterEach(() => {
  vi.unstubAllEnvs();
  fs.rmSync(real, { recursive: true });
});

test("the demo has its own folder, and neither the school's database nor its public address", () => {
  expect(settings()).toMatchObject({
    dataFolder: path.join(real, "demo"),
    databaseUrl: undefined,
    publicUrl: undefined,
  });
});

test("a demo is kept for the day, and a later one starts from nothing", () => {
  emptyDemoFolder();
  fs.writeFileSync(path.join(real, "demo/pipsum.db"), "");
  expect(todaysDemo(new Date(2026, 2, 2, 9))).toBeNull();
  rememberDemo(SCHOOL, new Date(2026, 2, 2, 9));
  expect(todaysDemo(new Date(2026, 2, 2, 23))).toEqual(SCHOOL);
  expect(todaysDemo(new Date(2026, 2, 3, 0))).toBeNull();
  emptyDemoFolder();
  expect(fs.readdirSync(path.join(real, "demo"))).toEqual(["demo.json"]);
  expect(fs.readFileSync(path.join(real, "pipsum.db"), "utf8")).toBe("the real school");
});

test("a folder that the demo did not make is never emptied", () => {
  fs.mkdirSync(path.join(real, "demo"));
  fs.writeFileSync(path.join(real, "demo/notes.txt"), "");
  expect(emptyDemoFolder).toThrow("holds files that are not its own");
  expect(fs.readdirSync(path.join(real, "demo"))).toEqual(["notes.txt"]);
});
