"use client";

import { useTranslations } from "next-intl";
import { unstable_rethrow } from "next/navigation";
import { useState, useSyncExternalStore, useTransition, type ReactNode } from "react";
import { Problem } from "@/app/_ui/field";
import { MAX_PUPILS } from "@/lib/classes/animals";
import { MAX_NAME_LENGTH } from "@/lib/classes/roster/names";
import type { Reply } from "./reply";

const never = (): (() => void) => () => undefined;

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** A form that makes one change. Whatever goes wrong, it says why and keeps what was typed. */
export function ChangeForm<Value>({
  send,
  onDone,
  className,
  children,
}: {
  send: (data: FormData) => Promise<Reply<Value>>;
  onDone?: (value: Value, form: HTMLFormElement) => void;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations("classes.problems");
  const [problem, setProblem] = useState<string>();
  const [isSending, startSending] = useTransition();
  // Until the scripts arrive, sending would put names in the address and lose them.
  const isReady = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );

  async function submit(form: HTMLFormElement): Promise<void> {
    try {
      const result = await send(new FormData(form));
      if (result.ok) onDone?.(result.value, form);
      else setProblem(t(result.problem, { pupils: MAX_PUPILS, letters: MAX_NAME_LENGTH }));
    } catch (error) {
      unstable_rethrow(error);
      setProblem(t("notSaved"));
    }
  }

  return (
    <form
      aria-busy={isSending}
      className="grid min-w-0 gap-3 aria-busy:cursor-progress aria-busy:opacity-80"
      onSubmit={(event) => {
        event.preventDefault();
        if (isSending) return;
        const form = event.currentTarget;
        setProblem(undefined);
        startSending(() => submit(form));
      }}
    >
      <fieldset disabled={!isReady} className={`min-w-0 ${className ?? ""}`}>
        {children}
      </fieldset>
      {problem && (
        <div ref={bringIntoView}>
          <Problem>{problem}</Problem>
        </div>
      )}
    </form>
  );
}
