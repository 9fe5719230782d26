import { notFound } from "next/navigation";
import { requireClass } from "@/lib/accounts";
import { getSession, type SearchParams, type SessionSummary } from "@/lib/reports";
import { openReport, type View } from "../../_reports/open-report";

/** A class session of one of the teacher's own classes, seen through its main kind of question. `keep` is the one part of the address that the page uses. */
export async function openSession(
  { classId, sessionId }: { classId: string; sessionId: string },
  search: SearchParams,
  keep: "pupils" | "page",
): Promise<{ view: View; session: SessionSummary }> {
  await requireClass(classId);
  const session = (await getSession(classId, sessionId)) ?? notFound();
  const view = await openReport(classId, search, (filter) => ({
    session: session.id,
    kind: session.main.strand,
    [keep]: filter[keep],
  }));
  return { view, session };
}
