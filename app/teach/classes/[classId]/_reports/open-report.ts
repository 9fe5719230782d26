import { notFound } from "next/navigation";
import { requireClass, type SchoolClass } from "@/lib/accounts";
import { type ClassPupil, listPupils } from "@/lib/classes";
import { query } from "@/lib/db";
import {
  allowedFilter,
  type Filter,
  parseFilter,
  type Scope,
  scopeOf,
  type SearchParams,
} from "@/lib/reports";

export interface ReportProps<Params = unknown> {
  params: Promise<{ classId: string } & Params>;
  searchParams: Promise<SearchParams>;
}

/** What every part of a report needs to know. */
export interface View {
  schoolClass: SchoolClass;
  /** Everyone ever enrolled. */
  pupils: ClassPupil[];
  filter: Filter;
  scope: Scope;
  /** The parts of the address that made no sense. */
  ignored: string[];
}

/** Checks that the class, and any pupil named, is the teacher's own. `narrow` keeps what the report can use. */
export async function openReport(
  classId: string,
  params: SearchParams,
  narrow: (filter: Filter) => Filter = (filter) => filter,
): Promise<View> {
  const { schoolClass } = await requireClass(classId);
  const pupils = await query((db) => listPupils(db, classId, { archived: true }));
  const { filter: asked, ignored } = parseFilter(params);
  const filter = allowedFilter(narrow(asked), pupils) ?? notFound();
  return { schoolClass, pupils, filter, scope: scopeOf(schoolClass, filter), ignored };
}

/** The choices in the filter bar, which stay the same from one report to the next. */
export function chosen({ period, from, to, game, kind, home }: Filter): Filter {
  return { period, from, to, game, kind: kind === "all" ? undefined : kind, home };
}
