import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { Die, dieColour } from "@/app/_ui/die";
import { Icon } from "@/app/_ui/icon";
import { playSound } from "@/app/_ui/sounds";
import type { BoardView } from "@/lib/sessions";

const SHOWN_MS = 4500;
const FALLING_DICE = 24;

/** A few seconds of falling dice when the class reaches its goal. A reload does not bring it back. */
export function GoalReached({ goal: { reached, target } }: { goal: BoardView["goal"] }): ReactNode {
  const t = useTranslations("board");
  const [cheered, setCheered] = useState(reached);
  const isNew = reached > cheered;
  useEffect(() => {
    if (!isNew) return;
    playSound("cheer", "board");
    const timer = setTimeout(setCheered, SHOWN_MS, reached);
    return () => clearTimeout(timer);
  }, [isNew, reached]);
  if (!isNew) return null;
  return (
    <div className="pointer-events-none absolute inset-0 z-10 grid place-items-center p-[2em]">
      <div aria-hidden className="absolute inset-x-0 -top-[6em] flex justify-between">
        {Array.from({ length: FALLING_DICE }, (_, die) => (
          <Die
            key={die}
            face={(die % 6) + 1}
            colour={dieColour(die * 5)}
            className="size-[2.4em] animate-fall"
            style={{ animationDelay: `${((die * 7) % 11) * 150}ms` }}
          />
        ))}
      </div>
      <p
        role="status"
        className="marked relative flex animate-pop items-center gap-[0.3em] rounded-[0.6em] bg-gold px-[0.7em] py-[0.3em] text-[4em] leading-tight font-bold text-ink shadow-2xl"
      >
        <Icon name="star" />
        {t("goalReached", { sums: (target / (reached + 1)) * reached })}
      </p>
    </div>
  );
}
