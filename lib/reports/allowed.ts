import type { ClassPupil } from "../classes";
import type { Filter } from "./filter";

/**
 * Narrows a filter to what a class's teacher may see, or gives null if it names someone else's pupil.
 * History follows the child, so it is open to the class that has the child now, and closed to one they have left.
 */
export function allowedFilter(filter: Filter, enrolled: readonly ClassPupil[]): Filter | null {
  const named = (filter.pupils ?? []).map((id) => enrolled.find((pupil) => pupil.id === id));
  if (named.includes(undefined)) return null;
  const mayLookBack = named.length === 1 && !named[0]?.archived && !filter.session;
  return { ...filter, history: (mayLookBack && filter.history) || undefined };
}
