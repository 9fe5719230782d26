import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { defaultSettings, type Game, type GameId } from "@/lib/games";

/** What a turn's rules leave out: who starts, how the match is won, and what a tie means. */
export function Winning({ game, rounds }: { game: Game<GameId>; rounds: number }): ReactNode {
  const t = useTranslations("paper.winning");
  const { scoring, target } = defaultSettings(game.id);
  return [
    t("start"),
    t(scoring === "rounds" || scoring === "target" ? scoring : "totals", { rounds, target }),
    ...(scoring === "rounds" ? [t(`roundTie.${game.roundTie}`)] : []),
    t(`matchTie.${game.matchTie}`),
  ].join(" ");
}
