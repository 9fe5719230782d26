import { Readable } from "node:stream";
import { getTranslations } from "next-intl/server";
import { notFound } from "next/navigation";
import type { NextRequest } from "next/server";
import { z } from "zod";
import { requireTeacher } from "@/lib/accounts";
import { recordExport } from "@/lib/privacy";
import { classProgress, type Filter, getSession } from "@/lib/reports";
import { attachment } from "@/lib/reports/export/attachment";
import { writeCsv } from "@/lib/reports/export/csv";
import { writeXlsx } from "@/lib/reports/export/xlsx";
import { chosen, openReport } from "../../_reports/open-report";
import { answerSheet } from "./answer-sheet";
import { CONTENTS, FORMATS } from "./choices";
import { summarySheets } from "./summaries";

const exportSchema = z.object({ contents: z.enum(CONTENTS), format: z.enum(FORMATS) });

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

function forSummary(filter: Filter): Filter {
  return { ...chosen(filter), pupils: filter.pupils, session: filter.session };
}

export async function GET(
  request: NextRequest,
  { params }: { params: Promise<{ classId: string }> },
): Promise<Response> {
  const search = Object.fromEntries(request.nextUrl.searchParams);
  const wanted = exportSchema.safeParse(search);
  const isRaw = wanted.data?.contents === "answers" || wanted.data?.contents === "listed";
  const view = await openReport((await params).classId, search, isRaw ? undefined : forSummary);
  const { filter, scope, schoolClass } = view;
  if (filter.session && !(await getSession(schoolClass.id, filter.session))) notFound();

  const t = await getTranslations();
  const unclear = [...(wanted.error?.issues ?? []).map(({ path }) => String(path[0])), ...view.ignored];
  if (!wanted.success || unclear.length > 0) {
    return new Response(t("reports.export.unclear", { names: unclear.join(", ") }), { status: 400 });
  }

  const { contents, format } = wanted.data;
  const pupils = filter.pupils ?? view.pupils.map(({ id }) => id);
  const sheet =
    contents === "answers" || contents === "listed"
      ? answerSheet(t, view, { ...scope, pupils, kind: contents === "answers" ? "all" : scope.kind })
      : summarySheets(t, await classProgress(scope), filter)[contents];
  const pupilId = filter.pupils?.length === 1 ? filter.pupils[0] : undefined;
  await recordExport({
    action: "exportReport",
    by: (await requireTeacher()).id,
    classId: schoolClass.id,
    pupilId,
  });
  const bytes = format === "xlsx" ? writeXlsx(sheet) : writeCsv(sheet, format === "csv" ? "," : ";");
  const name = `${schoolClass.name} - ${sheet.name} - ${scope.today}.${format === "xlsx" ? "xlsx" : "csv"}`;
  return new Response(Readable.toWeb(Readable.from(bytes, { objectMode: false })) as ReadableStream, {
    headers: {
      "Content-Type": format === "xlsx" ? XLSX : "text/csv; charset=utf-8",
      "Content-Disposition": attachment(name),
      "Cache-Control": "private, no-store",
    },
  });
}
