import type { ReactNode } from "react";
import { CodeEntry } from "@/app/join/code-entry";

/** Printed on every card, so this address must never change. */
export default function CardCodePage(): ReactNode {
  return <CodeEntry kind="card" other="/join" />;
}
