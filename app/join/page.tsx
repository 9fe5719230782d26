import type { ReactNode } from "react";
import { CodeEntry } from "./code-entry";

export default function JoinPage(): ReactNode {
  return <CodeEntry kind="lesson" other="/card" />;
}
