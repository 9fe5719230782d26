import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { runningDemo } from "@/lib/demo/running";

/** Marks the demo school's pages and printouts, and leads back to its tour. A real server shows nothing. */
export function DemoMark(): ReactNode {
  const t = useTranslations("home.demo");
  if (!runningDemo()) return null;
  return (
    <aside className="pointer-events-none fixed inset-x-0 top-0 z-40 flex justify-center border-t-4 border-gold print:static">
      <a
        href="/demo"
        className="pointer-events-auto -mt-1 rounded-b-lg bg-gold px-3 text-xs leading-6 font-bold text-ink hover:underline"
      >
        {t("mark")}
      </a>
    </aside>
  );
}
