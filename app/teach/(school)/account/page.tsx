import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Problem } from "@/app/_ui/field";
import { requireTeacher } from "@/lib/accounts";
import { providerProblem, waysIn } from "@/lib/accounts/identities";
import { settings } from "@/lib/settings";
import { ActionButton } from "../../_staff/action-button";
import { Section } from "../../_staff/section";
import { signOutEverywhereAction } from "./actions";
import { Connection } from "./connection";
import { DeleteAccount } from "./delete-account";
import { NameForm } from "./name-form";
import { PasswordForm } from "./password-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("staff.tabs"))("account") };
}

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<{ error?: unknown }>;
}): Promise<ReactNode> {
  const { id, name, email } = await requireTeacher();
  const t = await getTranslations();
  const { hasPassword, issuers } = await waysIn(id);
  const { providers } = settings();
  const problem = providerProblem((await searchParams).error);
  return (
    <>
      <h1 className="text-2xl font-bold">{t("staff.tabs.account")}</h1>
      {problem && <Problem>{t(`accounts.problems.${problem}`)}</Problem>}
      <NameForm name={name} email={email} />
      <Section
        title={t("staff.account.password")}
        note={t(hasPassword ? "staff.account.passwordNote" : "staff.account.noPassword")}
      >
        {hasPassword && <PasswordForm email={email} />}
      </Section>
      {providers && (
        <Section title={t("staff.account.providers")}>
          <ul className="-mb-2">
            {providers.map(({ id, name, issuer }) => (
              <Connection
                key={id}
                {...{ id, name, issuer, hasPassword }}
                isConnected={issuers.includes(issuer)}
              />
            ))}
          </ul>
        </Section>
      )}
      <Section title={t("staff.account.everywhere")} note={t("staff.account.everywhereNote")}>
        <ActionButton action={signOutEverywhereAction}>{t("staff.account.everywhereButton")}</ActionButton>
      </Section>
      <DeleteAccount teacherId={id} hasPassword={hasPassword} />
    </>
  );
}
