import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Submit } from "@/app/_ui/submit";
import type { DiceKind, GameId } from "@/lib/games";
import { playSuggested } from "./actions";

interface PlayNowProps {
  classId: string;
  gameId: GameId;
  dice: DiceKind;
  /** Pupil ids that should sit together. */
  groups?: string[][];
  tenFramesFor?: string[];
  /** The button's words, if not the usual ones. */
  children?: ReactNode;
}

/** One tap from a report to a code on the board. If the game cannot start, the teacher lands where it is chosen. */
export async function PlayNow({ classId, children, ...suggestion }: PlayNowProps): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <form action={playSuggested.bind(null, classId, suggestion)}>
      <Submit className="button">
        {children ?? t("start.playNow", { game: t(`games.${suggestion.gameId}.name`) })}
      </Submit>
    </form>
  );
}
