import { useMemo, useState } from "react";
import type { PupilRecord } from "@/lib/classes";
import { matchPupils } from "@/lib/classes/match";
import { MAX_PUPILS } from "@/lib/classes/animals";
import type { ListedPupil } from "@/lib/classes/roster/names";
import type { Entry, Layout, Reading, Sheet } from "@/lib/classes/roster";
import { useSource, type Source } from "./use-source";

/** The teacher's corrections to the reader's guesses. */
interface Choices {
  sheet?: Sheet;
  layout?: Layout;
  className?: string;
  /** By position among the entries. */
  ticks?: Record<number, boolean>;
}

export interface PreviewRow {
  index: number;
  entry: Entry;
  ticked: boolean;
  known?: PupilRecord;
}

export interface ClassList {
  source: Source;
  reading?: Reading;
  /** The classes that the list names, with how many pupils each has. */
  classes: [string, number][];
  choices: Choices;
  choose: (choices: Choices) => void;
  rows: PreviewRow[];
  /** All that is ever sent. */
  pupils: ListedPupil[];
  newCount: number;
  isTooMany: boolean;
  isReady: boolean;
}

function countClasses(entries: Entry[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { classes, leftOut } of entries) {
    if (!leftOut) for (const name of classes) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }));
}

/** Reads a class list in the browser, and says what saving it would do to the pupils already `known`. */
export function useClassList(known: PupilRecord[]): ClassList {
  const source = useSource();
  const { reader, sheets } = source;
  // Corrections belong to the sheets that they were made for.
  const [made, setMade] = useState<{ sheets?: Sheet[]; choices: Choices }>({ choices: {} });
  const choices = made.sheets === sheets ? made.choices : {};
  const { sheet, layout, className, ticks } = choices;

  const reading = useMemo(() => {
    if (!reader || !sheets) return undefined;
    return sheet ? reader.readSheet(sheets, sheet, layout) : reader.readBestSheet(sheets);
  }, [reader, sheets, sheet, layout]);
  const classes = useMemo(() => countClasses(reading?.entries ?? []), [reading]);

  const rows: PreviewRow[] = (reading?.entries ?? [])
    .map((entry, index) => ({ index, entry, ticked: ticks?.[index] ?? !entry.leftOut }))
    .filter(({ entry }) => !className || entry.classes.includes(className));
  const ticked = rows.filter((row) => row.ticked);
  const pupils = ticked.map(({ entry: { given, family, externalId } }) => ({ given, family, externalId }));
  const matches = pupils.length <= MAX_PUPILS ? matchPupils(pupils, known) : [];
  const knownAt = new Map(ticked.map(({ index }, at) => [index, matches[at]]));
  const newCount = pupils.length - matches.filter(Boolean).length;
  const isTooMany = known.filter(({ archived }) => !archived).length + newCount > MAX_PUPILS;
  return {
    source,
    reading,
    classes,
    choices,
    choose: (next) => setMade({ sheets, choices: next }),
    rows: rows.map((row) => ({ ...row, known: knownAt.get(row.index) })),
    pupils,
    newCount,
    isTooMany,
    isReady: pupils.length > 0 && !isTooMany,
  };
}
