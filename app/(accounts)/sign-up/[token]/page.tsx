import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { isFirstTeacherToken } from "@/lib/accounts/first-teacher";
import { invitedEmail } from "@/lib/accounts/invitations";
import { Heading, SignInInstead } from "../../heading";
import { Providers } from "../../providers";
import { SignUpForm } from "../sign-up-form";

export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("accounts.signUp"))("title") };
}

export default async function SignUpPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const t = await getTranslations("accounts.signUp");
  const invited = await invitedEmail(token);
  if (!invited && !(await isFirstTeacherToken(token)))
    return <SignInInstead title={t("spentTitle")} text={t("spent")} />;
  return (
    <>
      <Heading title={t("title")} text={t(invited ? "invited" : "intro")} />
      {invited && <Providers token={token} />}
      <SignUpForm token={token} invited={invited ?? undefined} />
    </>
  );
}
