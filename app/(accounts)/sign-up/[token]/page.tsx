import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import Link from "next/link";
import type { ReactNode } from "react";
import { isFirstTeacherToken } from "@/lib/accounts/first-teacher";
import { SignUpForm } from "./sign-up-form";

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
  const t = await getTranslations("accounts");
  const works = await isFirstTeacherToken(token);
  return (
    <>
      <div className="grid gap-2">
        <h1 className="text-3xl font-bold">{t(works ? "signUp.title" : "signUp.spentTitle")}</h1>
        <p className="text-muted">{t(works ? "signUp.intro" : "signUp.spent")}</p>
      </div>
      {works ? (
        <SignUpForm token={token} />
      ) : (
        <Link href="/sign-in" className="button-gold min-h-12 text-lg">
          {t("signIn.submit")}
        </Link>
      )}
    </>
  );
}
