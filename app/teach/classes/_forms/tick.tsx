import type { InputHTMLAttributes, ReactNode } from "react";

/** A checkbox and its label. */
export function Tick({ children, ...input }: InputHTMLAttributes<HTMLInputElement>): ReactNode {
  return (
    <label className="flex min-h-9 min-w-0 cursor-pointer items-start gap-2.5 py-1.5">
      <input type="checkbox" {...input} className="mt-0.5 size-5 shrink-0 accent-felt" />
      <span className="min-w-0 break-words">{children}</span>
    </label>
  );
}
