import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { runningDemo } from "@/lib/demo/running";

/** Marks the demo school's pages and printouts, and lets taps through. A real server shows nothing. */
export function DemoMark(): ReactNode {
  const t = useTranslations("home.demo");
  if (!runningDemo()) return null;
  return (
    <aside className="pointer-events-none fixed inset-x-0 top-0 z-40 flex justify-center border-t-4 border-gold max-sm:top-auto max-sm:bottom-0 max-sm:border-0 print:static">
      <p className="-mt-1 rounded-b-lg bg-gold px-3 text-[0.8rem] leading-[1.1rem] font-bold text-ink max-sm:rounded-t-lg max-sm:rounded-b-none">
        {t("mark")}
      </p>
    </aside>
  );
}
