import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePlaying } from "./context";
import { BigButton } from "./stage";

/** On the board while the room answers on its tablets. It counts answers, and never says whose are missing. */
export function RevealButton({ room }: { room: { answered: number; of: number } }): ReactNode {
  const t = useTranslations("play");
  const { send } = usePlaying();
  return (
    <>
      <p className="text-center text-[2em] leading-tight font-bold">{t("answered", room)}</p>
      <BigButton icon="next" label={t("reveal")} onPress={() => send({ type: "reveal" })} />
    </>
  );
}
