import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { z } from "zod";
import { requireAdmin } from "@/lib/accounts";
import { query } from "@/lib/db";
import { findExpired, retentionMonths } from "@/lib/privacy";
import { RETENTION_MONTHS } from "@/lib/privacy/retention-periods";
import { Section } from "../../_staff/section";
import { RecordTable } from "./record-table";
import { type Period, RetentionForm } from "./retention-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("staff.tabs"))("privacy") };
}

const pageSchema = z.coerce.number().int().min(1).max(100_000).catch(1);

async function periodOf(months: number): Promise<Period> {
  const { sessionIds, pupilIds, classIds } = await query((db) => findExpired(db, months, new Date()));
  return { months, loss: { sessions: sessionIds.length, pupils: pupilIds.length, classes: classIds.length } };
}

export default async function PrivacyPage({
  searchParams,
}: {
  searchParams: Promise<{ page?: unknown }>;
}): Promise<ReactNode> {
  await requireAdmin();
  const t = await getTranslations();
  return (
    <>
      <h1 className="text-2xl font-bold">{t("staff.tabs.privacy")}</h1>
      <Section title={t("privacy.retention.title")} note={t("privacy.retention.note")}>
        <RetentionForm
          months={await retentionMonths()}
          periods={await Promise.all(RETENTION_MONTHS.map(periodOf))}
        />
      </Section>
      <Section title={t("privacy.record.title")} note={t("privacy.record.note")}>
        <RecordTable page={pageSchema.parse((await searchParams).page)} />
      </Section>
    </>
  );
}
