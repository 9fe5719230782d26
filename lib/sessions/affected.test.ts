import { expect, onTestFinished, test } from "vitest";
import { useFreshDatabase } from "../db/testing";
import { subscribe } from "../live/bus";
import { planFor, startedLesson } from "./testing/lesson";

useFreshDatabase();

test("a move's notice names its table's tablets, and any wider change names none, so that all look", async () => {
  const names = ["Ada", "Ben", "Cy", "Di"];
  const lesson = await startedLesson([...names, "Ed"], planFor("boston", { tableSize: 2 }), names);
  const { Ada } = lesson.tablets;
  const atAdas = [];
  for (const tablet of Object.values(lesson.tablets)) {
    if ((await tablet.seat()).table === (await Ada.seat()).table) atAdas.push(tablet.deviceId);
  }
  let latest;
  onTestFinished(subscribe("session", (notice) => (latest = notice)));

  await Ada.move({ type: "roll" });
  expect(atAdas).toHaveLength(2);
  expect([latest.devices.sort(), latest.movers]).toEqual([atAdas.sort(), [Ada.deviceId]]);

  const wider = {
    "a new seat": () => lesson.join("Ed"),
    "a second tablet asking for a name": () => lesson.join("Ben"),
    "a removal": () => lesson.onPupil("remove", "Cy"),
    "a pause": () => lesson.command("pause"),
    "another game": () => lesson.command("next-game", { after: 1, plan: planFor("score-match") }),
  };
  for (const [name, change] of Object.entries(wider)) {
    latest = null;
    await change();
    expect(latest, name).toMatchObject({ devices: undefined });
  }
});
