import { schoolDay } from "../../learning/school-day";
import type { Cell } from "./sheet";

export function dayOf(at: Date | null, timeZone: string): Cell {
  return at && { day: schoolDay(at, timeZone) };
}

export function timeOfDay(timeZone: string): (at: Date) => Cell {
  const clock = new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "medium", hourCycle: "h23" });
  return (at) => ({ time: clock.format(at) });
}

/** Gives a moment's day and time, by the class's clock. */
export function clockOf(timeZone: string): (at: Date) => { day: Cell; time: Cell } {
  const timeOf = timeOfDay(timeZone);
  return (at) => ({ day: dayOf(at, timeZone), time: timeOf(at) });
}
