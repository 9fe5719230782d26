import type { ReactNode } from "react";

interface CardProps {
  title: string;
  /** How to read what is above it. */
  note?: string;
  className?: string;
  children: ReactNode;
}

export function Card({ title, note, className = "", children }: CardProps): ReactNode {
  return (
    <section aria-label={title} className={`card flex min-w-0 flex-col gap-3 ${className}`}>
      <h2 className="text-lg leading-tight font-bold">{title}</h2>
      {children}
      {note && <p className="mt-auto text-sm text-muted">{note}</p>}
    </section>
  );
}

/** Says why there is nothing to show, and what to do about it. */
export function Empty({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="card grid justify-items-center gap-3 py-12 text-center">
      <img src="/icon.svg" alt="" className="size-14 -rotate-12" />
      <h2 className="text-2xl font-bold">{title}</h2>
      <p className="max-w-prose text-muted">{text}</p>
      <div className="flex flex-wrap justify-center gap-3">{children}</div>
    </section>
  );
}

/** A report's title, with its controls beside it. */
export function Heading({
  title,
  note,
  children,
}: {
  title: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
      <div className="max-w-full min-w-0">
        <h1 className="text-2xl font-bold">{title}</h1>
        {note && <p className="text-muted">{note}</p>}
      </div>
      <div className="relative flex flex-wrap items-center gap-2 print:hidden">{children}</div>
    </div>
  );
}

export const REPORT = "grid grid-cols-1 gap-4 [print-color-adjust:exact]";
