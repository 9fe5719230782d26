"use client";

import { useLocale } from "next-intl";
import { type ReactNode, useSyncExternalStore } from "react";
import { dateFormat } from "../_i18n/date-format";

const never = (): (() => void) => () => undefined;

/** A moment that belongs to no class, by the reader's own clock. The server does not know it, and writes UTC. */
export function LocalTime({ at }: { at: string }): ReactNode {
  const locale = useLocale();
  const text = useSyncExternalStore(
    never,
    () => dateFormat(locale, { dateStyle: "medium", timeStyle: "short" }).format(new Date(at)),
    () => `${at.slice(0, 16).replace("T", " ")} UTC`,
  );
  return <time dateTime={at}>{text}</time>;
}
