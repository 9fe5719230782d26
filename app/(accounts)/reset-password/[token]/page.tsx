import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { teacherOfResetLink } from "@/lib/accounts/new-password";
import { Heading, SignInInstead } from "../../heading";
import { ResetForm } from "./reset-form";

export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("accounts.reset"))("title") };
}

export default async function ResetPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const t = await getTranslations("accounts");
  const teacher = await teacherOfResetLink(token);
  if (!teacher) return <SignInInstead title={t("signUp.spentTitle")} text={t("reset.spent")} />;
  return (
    <>
      <Heading title={t("reset.title")} text={t("reset.intro")} />
      <ResetForm token={token} email={teacher.email} />
    </>
  );
}
