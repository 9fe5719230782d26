"use client";

import type { ReactNode } from "react";
import { useFormStatus } from "react-dom";
import { Pending } from "./pending";

/** The button of a form whose `action` is a server action. It shows when the form is on its way. */
export function Submit({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <button className={className}>
      {children}
      <Pending when={useFormStatus().pending} />
    </button>
  );
}
