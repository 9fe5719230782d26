import type { ReactNode } from "react";

export function Logo({ className = "text-xl" }: { className?: string }): ReactNode {
  return (
    <span className={`inline-flex items-center gap-[0.45em] font-bold ${className}`}>
      <img src="/icon.svg" alt="" className="size-[1.4em]" />
      Pipsum
    </span>
  );
}
