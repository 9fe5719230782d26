import { expect, test } from "vitest";
import { endOfSchoolDay } from "./school-day";

test.each([
  ["2026-03-28", "Europe/London", "2026-03-29T00:00:00.000Z"],
  ["2026-03-29", "Europe/London", "2026-03-29T23:00:00.000Z"],
  ["2026-01-10", "Pacific/Kiritimati", "2026-01-10T10:00:00.000Z"],
  ["2026-01-10", "Asia/Kathmandu", "2026-01-10T18:15:00.000Z"],
  ["2026-01-10", "America/Los_Angeles", "2026-01-11T08:00:00.000Z"],
])("%s ends at midnight in %s", (day, timeZone, end) => {
  expect(endOfSchoolDay(day, timeZone).toISOString()).toBe(end);
});
