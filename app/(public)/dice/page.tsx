import type { Metadata } from "next";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Words } from "@/app/_i18n/words";
import { Frame } from "../frame";
import { Roller } from "./roller";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("free.roller"))("title") };
}

export default function DicePage(): ReactNode {
  const t = useTranslations("free.roller");
  return (
    <Frame title={t("title")}>
      <Words areas={["free", "start"]}>
        <Roller />
      </Words>
    </Frame>
  );
}
