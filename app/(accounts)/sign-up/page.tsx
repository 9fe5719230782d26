import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { isSignUpOpen } from "@/lib/accounts/sign-up";
import { Heading, SignInInstead } from "../heading";
import { Providers } from "../providers";
import { SignUpForm } from "./sign-up-form";

export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("accounts.signUp"))("title") };
}

export default async function OpenSignUpPage(): Promise<ReactNode> {
  const t = await getTranslations("accounts.signUp");
  if (!(await isSignUpOpen())) return <SignInInstead title={t("closedTitle")} text={t("closed")} />;
  return (
    <>
      <Heading title={t("title")} text={t("open")} />
      <Providers token={null} />
      <SignUpForm token="" />
    </>
  );
}
