import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LanguageSwitch } from "@/app/_i18n/language-switch";
import { Logo } from "@/app/_ui/logo";

const LINK = "inline-flex min-h-11 items-center rounded-lg px-2 hover:underline";

export function SiteHeader(): ReactNode {
  const t = useTranslations("home.nav");
  return (
    <header className="mx-auto flex w-full max-w-6xl flex-wrap items-center gap-x-2 px-4 py-2 sm:px-7 print:hidden">
      <a href="/" className="me-auto flex min-h-11 items-center rounded-lg">
        <Logo className="text-2xl" />
      </a>
      <nav aria-label={t("title")} className="flex justify-between max-sm:order-1 max-sm:w-full sm:gap-2">
        <a href="/free" className={LINK}>
          {t("free")}
        </a>
        <a href="/games" className={LINK}>
          {t("games")}
        </a>
        <a href="/dice" className={LINK}>
          {t("dice")}
        </a>
      </nav>
      <a href="/sign-in" className="button-quiet">
        {t("signIn")}
      </a>
    </header>
  );
}

/** A page that needs no account. In a client component it needs the `home` words. */
export function Frame({
  title,
  about,
  children,
}: {
  title: string;
  about?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <SiteHeader />
      <main className="mx-auto grid max-w-6xl grid-cols-1 gap-5 px-4 pt-2 pb-10 sm:px-7">
        <div>
          <h1 className="text-3xl leading-tight font-bold sm:text-4xl">{title}</h1>
          {about && <p className="mt-1 max-w-3xl text-lg text-muted">{about}</p>}
        </div>
        {children}
      </main>
      <LanguageSwitch />
    </>
  );
}
