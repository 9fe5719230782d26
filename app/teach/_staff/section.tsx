import type { ReactNode } from "react";

export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="card grid grid-cols-1 gap-3">
      <div>
        <h2 className="text-lg font-bold">{title}</h2>
        {note && <p className="mt-1 text-muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}

export function Badge({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="rounded-full bg-mint-pale px-2.5 py-0.5 text-sm font-bold whitespace-nowrap text-felt">
      {children}
    </span>
  );
}

/** One line of a list, with its button at the end. */
export function Row({ children, action }: { children: ReactNode; action?: ReactNode }): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 border-t border-line py-2.5">
      <div className="min-w-0 flex-1 basis-40 break-words">{children}</div>
      {action}
    </li>
  );
}
