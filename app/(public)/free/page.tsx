import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Words } from "@/app/_i18n/words";
import { FreePlay } from "./free-play";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("free"))("title") };
}

export default function FreePage(): ReactNode {
  return (
    <Words areas={["free", "home", "start", "play", "games", "hints"]}>
      <FreePlay />
    </Words>
  );
}
