import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.check.ts",
  workers: 1,
  reporter: "list",
  // Only a hang should reach this: the SQLite driver may have to be compiled twice.
  timeout: 30 * 60_000,
});
