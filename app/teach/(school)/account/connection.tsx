"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signInWithProvider } from "@/lib/accounts/browser";
import { ActionButton } from "../../_staff/action-button";
import type { Reply } from "../../_staff/reply";
import { Row } from "../../_staff/section";
import { StaffForm } from "../../_staff/staff-form";
import { beginConnectingAction, disconnectAction } from "./actions";
import { PresentPassword } from "./present-password";

export function Connection({
  id,
  name: provider,
  issuer,
  isConnected,
  hasPassword,
}: {
  id: string;
  name: string;
  issuer: string;
  isConnected: boolean;
  hasPassword: boolean;
}): ReactNode {
  const t = useTranslations("staff.account");

  async function connect(data: FormData): Promise<Reply> {
    const reply = await beginConnectingAction(data.get("proof"));
    if (reply.ok) await signInWithProvider(id, "/teach/account");
    return reply;
  }

  const action = isConnected ? (
    <ActionButton action={() => disconnectAction(issuer)}>{t("disconnect", { provider })}</ActionButton>
  ) : (
    <StaffForm send={connect} className="flex flex-wrap items-end gap-2">
      <PresentPassword />
      <button className="button-quiet">{t("connect", { provider })}</button>
    </StaffForm>
  );
  return (
    <Row action={hasPassword && action}>{t(isConnected ? "connected" : "notConnected", { provider })}</Row>
  );
}
