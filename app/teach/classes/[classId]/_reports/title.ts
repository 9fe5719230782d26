import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";

type Page = "progress" | "answers" | "home" | "sessions" | "session" | "move" | "pupil";

/** A page's `generateMetadata`. A title never names a pupil, since tabs and history show on the projector. */
export function titled(page: Page): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations("reports"))(`${page}.title`) });
}
