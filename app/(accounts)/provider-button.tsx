"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signInWithProvider } from "@/lib/accounts/browser";
import { ActionForm } from "../_ui/action-form";
import { beginOutsideSignInAction } from "./actions";

export function ProviderButton({
  id,
  name,
  token,
}: {
  id: string;
  name: string;
  token: string | null;
}): ReactNode {
  const t = useTranslations("accounts");
  async function send(): Promise<{ ok: true; value: null }> {
    await beginOutsideSignInAction(token);
    await signInWithProvider(id, "/teach");
    return { ok: true, value: null };
  }
  return (
    <ActionForm send={send} explain={() => t("problems.failed")}>
      <button className="button min-h-12 w-full text-lg">{t("continueWith", { provider: name })}</button>
    </ActionForm>
  );
}
