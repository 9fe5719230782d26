"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm, type ActionFormProps } from "@/app/_ui/action-form";
import { MAX_PUPILS } from "@/lib/classes/animals";
import { MAX_NAME_LENGTH } from "@/lib/classes/roster/names";
import type { Reply } from "./reply";

type Cause = Extract<Reply, { ok: false }>["problem"];

/** A form that changes a class or its pupils. */
export function ChangeForm<Value>(props: ActionFormProps<Value, Cause>): ReactNode {
  const t = useTranslations("classes.problems");
  return (
    <ActionForm
      {...props}
      explain={(problem) => t(problem, { pupils: MAX_PUPILS, letters: MAX_NAME_LENGTH })}
    />
  );
}
