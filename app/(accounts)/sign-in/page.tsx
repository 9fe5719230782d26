import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { getTeacher } from "@/lib/accounts";
import { hasTeachers } from "@/lib/accounts/first-teacher";
import { SignInForm } from "./sign-in-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("accounts.signIn"))("title") };
}

export default async function SignInPage(): Promise<ReactNode> {
  if (await getTeacher()) redirect("/teach");
  const t = await getTranslations("accounts.signIn");
  return (
    <>
      <h1 className="text-3xl font-bold">{t("title")}</h1>
      {(await hasTeachers()) ? (
        <SignInForm />
      ) : (
        <p className="rounded-xl bg-gold-pale p-4">{t("nobodyYet")}</p>
      )}
      <p className="border-t border-line pt-4 text-muted">
        {t.rich("pupil", {
          link: (words) => (
            <Link href="/join" prefetch={false} className="link">
              {words}
            </Link>
          ),
        })}
      </p>
    </>
  );
}
