import { getTranslations } from "next-intl/server";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { DiceKind, GameId } from "@/lib/games";
import { startSuggested } from "./actions";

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
  async function playNow(): Promise<void> {
    "use server";
    const picked = await startSuggested(classId, suggestion);
    redirect("go" in picked ? picked.go : `/teach/classes/${classId}/start?game=${suggestion.gameId}`);
  }
  return (
    <form action={playNow}>
      <button className="button">
        {children ?? t("start.playNow", { game: t(`games.${suggestion.gameId}.name`) })}
      </button>
    </form>
  );
}
