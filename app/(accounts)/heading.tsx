import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";

export function Heading({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <div className="grid gap-2">
      <h1 className="text-3xl font-bold">{title}</h1>
      <p className="text-muted">{text}</p>
    </div>
  );
}

/** In place of a form that cannot be used. */
export function SignInInstead(props: { title: string; text: string }): ReactNode {
  const t = useTranslations("accounts");
  return (
    <>
      <Heading {...props} />
      <Link href="/sign-in" className="button-gold min-h-12 text-lg">
        {t("signIn.submit")}
      </Link>
    </>
  );
}
