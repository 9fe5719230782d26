"use client";

import { type ReactNode, useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

/** A moment that belongs to no class, by the reader's own clock. The server does not know it, and writes UTC. */
export function LocalTime({ at }: { at: string }): ReactNode {
  const text = useSyncExternalStore(
    never,
    () => new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    () => `${at.slice(0, 16).replace("T", " ")} UTC`,
  );
  return <time dateTime={at}>{text}</time>;
}
