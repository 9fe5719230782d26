import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Animal } from "@/app/_ui/animal";
import { Die } from "@/app/_ui/die";
import { Icon } from "@/app/_ui/icon";

const WAY = "key flex flex-col justify-center gap-1 px-3 py-5 text-center text-base hover:brightness-95";

/** Join is the one gold key, under the animals that children know as themselves, so it needs no reading. */
export function WaysIn(): ReactNode {
  const t = useTranslations("home");
  return (
    <div className="grid gap-4 min-[26rem]:grid-cols-[3fr_2fr]">
      <a href="/join" className={`${WAY} key-gold [--focus:white]`}>
        <span className="flex items-center gap-1 text-4xl">
          <Animal animal="fox" />
          <Animal animal="turtle" />
          <Animal animal="owl" />
          <Icon name="next" />
        </span>
        <span className="text-3xl">{t("join")}</span> <span className="font-normal">{t("joinNote")}</span>
      </a>
      <a href="/free?play=boston" className={`${WAY} [--focus:var(--color-gold)]`}>
        <span aria-hidden className="flex items-center gap-2 text-4xl">
          <Die face={5} colour="blue" className="size-[1.1em] -rotate-12" />
          <Animal animal="robot" />
        </span>
        <span className="text-3xl">{t("play")}</span> <span className="font-normal">{t("playNote")}</span>
      </a>
    </div>
  );
}
