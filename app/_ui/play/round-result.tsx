import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RoundView } from "@/lib/games/match";
import { Named } from "../animal";
import { Icon } from "../icon";
import { Score, TurnDice } from "../score";
import { usePlaying } from "./context";
import { Draws } from "./draws";
import { BigButton, Stage } from "./stage";

export function RoundResult({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations("play");
  const format = useFormatter();
  const { view, who, send } = usePlaying();
  const { turns, winners, rollOffs, number } = round;
  const names = format.list(winners.map((id) => who(id).name));
  const addsUp = (view.scoring === "totals" || view.scoring === "target") && !round.tieBreak;
  const tied = turns.some(({ score }) => score !== null);
  const outcome = winners.length > 2 ? t("roundShared") : t("roundWon", { names, count: winners.length });
  return (
    <Stage
      prompt={
        addsUp
          ? t("roundScores", { number })
          : winners.length > 0
            ? outcome
            : t(tied ? "roundTied" : "roundEmpty")
      }
      controls={<BigButton icon="next" label={t("next")} onPress={() => send({ type: "next" })} />}
    >
      <ul
        aria-label={t("scores")}
        className="grid w-full gap-[0.25em]"
        style={{ fontSize: `${Math.min(2, 10.5 / turns.length)}em` }}
      >
        {turns.map((turn, place) => {
          const won = winners.includes(turn.player) && !addsUp;
          return (
            <li
              key={turn.player}
              style={{ animationDelay: `${place * 90}ms` }}
              className={`flex h-[2em] animate-pop items-center gap-[0.4em] rounded-[0.6em] px-[0.5em] text-ink ${won ? "bg-gold" : "bg-white"}`}
            >
              <Named who={who(turn.player)} className="text-[0.85em]" />
              {won && <Icon name="star" />}
              <span className="ms-auto text-[1.15em]">
                <TurnDice dice={turn.dice} look={view.look} />
              </span>
              <strong className="min-w-[1.8em] text-end leading-none">
                <Score gameId={view.gameId} turn={turn} />
              </strong>
            </li>
          );
        })}
      </ul>
      <div className="text-[1.5em] empty:hidden">
        <Draws draws={rollOffs} who={who} />
      </div>
    </Stage>
  );
}
