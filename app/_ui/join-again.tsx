import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "./icon";

/** A plain link, since a tab that has been open for long may belong to an earlier build. */
export function JoinAgain({ href = "/join" }: { href?: string }): ReactNode {
  const t = useTranslations("common.notFound");
  return (
    <a
      href={href}
      className="key key-gold flex shrink-0 items-center justify-center gap-[0.4em] px-[0.8em] py-[0.7em] text-[1.8em] leading-none"
    >
      <Icon name="play" />
      {t("join")}
    </a>
  );
}
