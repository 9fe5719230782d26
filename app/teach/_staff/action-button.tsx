"use client";

import type { ReactNode } from "react";
import type { Reply } from "./reply";
import { StaffForm } from "./staff-form";

/** A button for a change that needs nothing typed. A page can hand it an action with its arguments bound. */
export function ActionButton({
  action,
  label,
  className = "button-quiet",
  children,
}: {
  action: () => Promise<Reply>;
  label?: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <StaffForm send={() => action()}>
      <button aria-label={label} className={className}>
        {children}
      </button>
    </StaffForm>
  );
}
