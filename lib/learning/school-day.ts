const formats = new Map<string, Intl.DateTimeFormat>();

/** The day on which a moment falls in a time zone, as "2026-03-29". */
export function schoolDay(at: Date, timeZone: string): string {
  let format = formats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
    formats.set(timeZone, format);
  }
  const parts = Object.fromEntries(format.formatToParts(at).map(({ type, value }) => [type, value]));
  return `${parts.year}-${parts.month}-${parts.day}`;
}

const QUARTER_HOUR_MS = 15 * 60_000;
/** No time zone is further ahead of UTC. */
const EARLIEST_OFFSET_MS = 14 * 3_600_000;

/** The midnight that ends a day in a time zone. Every zone's midnight falls on a quarter hour. */
export function endOfSchoolDay(day: string, timeZone: string): Date {
  let at = Date.parse(`${day}T24:00:00Z`) - EARLIEST_OFFSET_MS;
  while (schoolDay(new Date(at), timeZone) <= day) at += QUARTER_HOUR_MS;
  return new Date(at);
}
