"use client";

import type { ReactNode } from "react";

export function PrintButton({
  className = "button-quiet",
  children,
}: {
  className?: string;
  children: string;
}): ReactNode {
  return (
    <button type="button" className={className} onClick={() => window.print()}>
      {children}
    </button>
  );
}
