import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Die, dieColour, type DieLook } from "@/app/_ui/die";
import { Icon } from "@/app/_ui/icon";

export interface RollerDie {
  /** Null until it is rolled. */
  face: number | null;
  held: boolean;
  rolls: number;
}

/** The dice, each of which a tap holds or lets go. */
export function Tray({
  dice,
  look,
  onHold,
}: {
  dice: RollerDie[];
  look: DieLook;
  onHold: (place: number) => void;
}): ReactNode {
  const t = useTranslations("free.roller");
  return (
    <div
      role="group"
      aria-label={t("dice")}
      className="flex max-w-[4.3em] flex-1 flex-wrap content-center justify-center gap-x-[0.25em] text-[min(7.5rem,19vw)] md:text-[min(7.5rem,10vw)]"
    >
      {dice.map(({ face, held, rolls }, place) => (
        <button
          key={place}
          type="button"
          disabled={face === null}
          aria-pressed={held}
          aria-label={
            face === null ? t("unrolled", { place: place + 1 }) : t("hold", { place: place + 1, face })
          }
          onClick={() => onHold(place)}
          className="grid justify-items-center gap-[0.1em] rounded-[0.2em]"
        >
          <Die
            key={rolls}
            face={face}
            look={look}
            colour={held ? dieColour(place) : "white"}
            className={`size-[1em] ${face === null ? "" : "animate-tumble"}`}
          />
          <span className="flex h-9 items-start gap-1 text-2xl font-bold">
            {held && <Icon name="hold" className="mt-1 size-6 text-gold" />}
            {look === "pips" && face}
          </span>
        </button>
      ))}
    </div>
  );
}
