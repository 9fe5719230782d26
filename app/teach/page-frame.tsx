import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { SameLanguage } from "@/app/_i18n/same-language";

/** The body of a teacher's page, under the header. */
export function PageFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <main
      id="content"
      className="col-span-full mx-auto w-full max-w-[90rem] min-w-0 px-4 py-5 sm:px-7 print:p-0"
    >
      <SameLanguage language={useLocale()} />
      {children}
    </main>
  );
}
