import { getGame, type Draw } from "../games";
import type { Plan } from "./plan";

/** Pupils who share a tablet, and so sit together. Most are one pupil. */
export type Party = string[];

function shuffled<T>(items: T[], draw: Draw): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draw([...left.keys()]), 1));
}

/** As few tables as the size allows, but never one with a pupil alone. */
function tableCount(pupils: number, tableSize: number): number {
  return Math.max(1, Math.min(Math.ceil(pupils / tableSize), Math.floor(pupils / 2)));
}

/** Pupil ids by table number. Places that the teacher chose come first. */
export function seatClass(parties: Party[], plan: Plan, draw: Draw): Map<number, string[]> {
  const { maxPlayers } = getGame(plan.settings.gameId);
  const tables = new Map<number, string[]>();
  const size = (number: number): number => tables.get(number)?.length ?? 0;
  const sit = (number: number, party: Party): unknown =>
    tables.set(number, [...(tables.get(number) ?? []), ...party]);

  const free: Party[] = [];
  for (const party of shuffled(parties, draw)) {
    const place = party.map((id) => plan.places[id]).find(Boolean);
    if (place && size(place) + party.length <= maxPlayers) sit(place, party);
    else free.push(party);
  }

  const everyone = parties.flat().length;
  const count = Math.max(tableCount(everyone, plan.tableSize), tables.size);
  const addTable = (): number => {
    let number = 1;
    while (tables.has(number)) number += 1;
    sit(number, []);
    return number;
  };
  while (tables.size < count) addTable();

  const byGroups = plan.seating === "by-need" || plan.seating === "mixed";
  const groupOf = ([first = ""]: Party): number =>
    byGroups ? plan.groups.findIndex((ids) => ids.includes(first)) : 0;
  free.sort((a, b) => groupOf(a) - groupOf(b) || b.length - a.length);
  for (const party of free) {
    const fitting = [...tables.keys()].filter((number) => size(number) + party.length <= maxPlayers);
    // Filling one table after another keeps a group together. Dealing to the emptiest spreads it out.
    const unfilled = fitting.find(
      (number, index) => size(number) + party.length <= Math.floor((everyone + index) / count),
    );
    const [emptiest] = [...fitting].sort((a, b) => size(a) - size(b));
    sit((plan.seating === "by-need" ? unfilled : undefined) ?? emptiest ?? addTable(), party);
  }
  return new Map([...tables].filter(([, pupils]) => pupils.length > 0).sort(([a], [b]) => a - b));
}

/** The table for a latecomer. One pupil over the chosen size is better than a table alone. */
export function tableForLatecomer(
  sizes: Map<number, number>,
  wanted: number | undefined,
  plan: Plan,
): number {
  const { maxPlayers } = getGame(plan.settings.gameId);
  if (wanted && (sizes.get(wanted) ?? 0) < maxPlayers) return wanted;
  const [emptiest] = [...sizes]
    .filter(([, size]) => size > 0 && size <= plan.tableSize && size < maxPlayers)
    .sort(([, a], [, b]) => a - b);
  let unused = 1;
  while (sizes.get(unused)) unused += 1;
  return emptiest?.[0] ?? unused;
}
