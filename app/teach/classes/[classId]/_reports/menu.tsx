"use client";

import { type ReactNode, useEffect, useRef } from "react";

/** A button that opens a panel. Escape, or a tap anywhere else, closes it. */
export function Menu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const closeFromOutside = ({ target }: PointerEvent): void => {
      if (menu.current && !menu.current.contains(target as Node)) menu.current.open = false;
    };
    document.addEventListener("pointerdown", closeFromOutside);
    return () => document.removeEventListener("pointerdown", closeFromOutside);
  }, []);
  return (
    <details
      ref={menu}
      onKeyDown={({ key, currentTarget }) => {
        if (key !== "Escape") return;
        currentTarget.open = false;
        currentTarget.querySelector("summary")?.focus();
      }}
    >
      <summary className="button-quiet [&::-webkit-details-marker]:hidden">
        {label} <span aria-hidden>▾</span>
      </summary>
      <div className="card absolute top-full z-10 mt-2 grid w-80 max-w-[calc(100vw-2rem)] gap-3 shadow-xl max-xl:left-0 xl:right-0">
        {children}
      </div>
    </details>
  );
}
