import type { ReactNode } from "react";

/** A table that scrolls sideways on a narrow screen. */
export function Table({
  label,
  head,
  children,
}: {
  label: string;
  head: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto print:overflow-visible"
    >
      <table
        aria-label={label}
        className="w-full text-left print:text-xs [&_:is(td,th)]:py-2 [&_:is(td,th)]:pr-3 xl:[&_:is(td,th)]:pr-4 [&_tbody_tr]:border-t [&_tbody_tr]:border-line [&_th]:font-normal [&_tr]:break-inside-avoid [&_tr_:is(td,th):last-child]:pr-0"
      >
        <thead className="align-bottom leading-tight text-muted">
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Heads({ names }: { names: string[] }): ReactNode {
  return names.map((name) => (
    <th key={name} scope="col">
      {name}
    </th>
  ));
}
