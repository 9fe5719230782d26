import type { KnownPupil } from "./match";
import type { ListedPupil } from "./roster/names";

interface StoredNames {
  given: string;
  family: string;
  externalId: string | null;
  listedAs: string;
}

const REMEMBERED = 8;

export function knownPupil({ given, family, externalId, listedAs }: StoredNames): KnownPupil {
  return {
    given,
    family,
    externalId: externalId ?? undefined,
    listedAs: JSON.parse(listedAs) as ListedPupil[],
  };
}

/** The stored form of a pupil's earlier names. The oldest is the likeliest to be in a school's list. */
export function storeListedAs(names: readonly ListedPupil[]): string {
  return JSON.stringify(
    names.slice(0, REMEMBERED).map(({ given, family, externalId }) => ({ given, family, externalId })),
  );
}
