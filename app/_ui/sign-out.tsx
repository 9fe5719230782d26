import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signOutAction } from "./sign-out-action";

export function SignOut({ className = "button-quiet" }: { className?: string }): ReactNode {
  const t = useTranslations("common");
  return (
    <form action={signOutAction}>
      <button className={className}>{t("signOut")}</button>
    </form>
  );
}
