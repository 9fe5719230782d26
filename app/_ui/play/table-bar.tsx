import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Animal } from "../animal";
import { Score, Standing } from "../score";
import { usePlaying } from "./context";

/** Everyone at the table, and how they stand. It marks nobody but the player whose screen this is. */
export function TableBar(): ReactNode {
  const t = useTranslations("play");
  const { view, who } = usePlaying();
  const { table, scoring, gameId, playerId } = view;
  const crowded = table.length > 4;
  return (
    <ul aria-label={t("table")} className="flex min-w-0 gap-[0.6em] [grid-area:table]">
      {table.map(({ id, standing, turn }) => (
        <li
          key={id}
          className={`flex min-w-0 flex-1 items-center justify-center gap-[0.35em] rounded-[0.9em] bg-white px-[0.4em] text-[1.3em] leading-[1.1] ${crowded ? "portrait:flex-col portrait:gap-0 portrait:px-0" : ""} ${id === playerId ? "border-[0.14em] border-felt" : "border border-line"}`}
        >
          <Animal animal={who(id).animal} className={crowded ? "size-[1.4em]" : "size-[1.8em]"} />
          <span
            className={`flex min-w-0 flex-1 portrait:flex-col ${crowded ? "flex-col portrait:flex-none" : "gap-[0.4em] landscape:items-center"}`}
          >
            <bdi className={crowded ? "truncate portrait:sr-only" : "truncate"}>{who(id).name}</bdi>
            <span className="flex flex-1 items-center justify-between gap-[0.3em]">
              <Standing scoring={scoring} standing={standing} />
              {turn && scoring !== "totals" && scoring !== "target" && gameId !== "boston-poker" && (
                <strong className={crowded ? "portrait:hidden" : "landscape:text-[1.25em]"}>
                  <Score gameId={gameId} turn={{ score: turn.score, away: null }} />
                </strong>
              )}
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}
