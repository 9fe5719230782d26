import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Words } from "@/app/_i18n/words";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("join"))("title") };
}

export default function JoinLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Words areas={["join", "animals"]}>
      <div className="screen">{children}</div>
    </Words>
  );
}
