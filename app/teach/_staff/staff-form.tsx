"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm, type ActionFormProps } from "@/app/_ui/action-form";
import { LIMITS } from "@/lib/accounts/limits";
import type { StaffProblem } from "./reply";

/** A form that changes an account, or deletes something. */
export function StaffForm<Value>(props: ActionFormProps<Value, StaffProblem>): ReactNode {
  const t = useTranslations("accounts.problems");
  return <ActionForm {...props} explain={(problem) => t(problem, LIMITS)} />;
}
