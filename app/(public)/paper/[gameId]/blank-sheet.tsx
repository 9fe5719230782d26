import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Die } from "@/app/_ui/die";
import type { Game, GameId } from "@/lib/games";
import { blanksOfTurn, sheetSize, type Blank } from "./blanks";

const BOX = "h-[6.5mm] shrink-0 border border-muted";
const CELL = "border border-ink";
const SIDE = `${CELL} text-[9pt] leading-none`;

function BlankMark({ blank }: { blank: Blank }): ReactNode {
  const t = useTranslations("paper.blanks");
  if (typeof blank !== "string")
    return <span className="px-[0.5mm] text-[8pt] whitespace-nowrap">{t(blank.word)}</span>;
  if (blank === "die") return <span className={`${BOX} w-[6.3mm] rounded-[1.5mm]`} />;
  if (blank === "number") return <span className={`${BOX} w-[9.2mm]`} />;
  if (blank === "line") return <span className="h-[6.5mm] flex-1 border-b border-muted" />;
  if (blank !== "crew") return <span className="w-[2.8mm] shrink-0 text-center text-[10pt]">{blank}</span>;
  return [6, 5, 4].map((face) => (
    <span key={face} className="flex items-center gap-[0.8mm] px-[1mm]">
      <Die face={face} className="size-[5mm]" />
      <span className="size-[3.5mm] rounded-full border border-muted" />
    </span>
  ));
}

/** A column for each player and a row for each round. It takes whatever height the rules have left. */
export function BlankSheet({ game }: { game: Game<GameId> }): ReactNode {
  const t = useTranslations();
  const { players, rounds } = sheetSize(game);
  const columns = [...Array(players).keys()];
  const turn = blanksOfTurn(game).map((line, index) => (
    <span key={index} className="my-[0.6mm] flex items-center justify-center gap-[0.2mm]">
      {line.map((blank, place) => (
        <BlankMark key={place} blank={blank} />
      ))}
    </span>
  ));
  return (
    <table aria-label={t("games.sheet.title")} className="w-full flex-1 table-fixed">
      <thead>
        <tr className="h-[10mm]">
          <th scope="col" className={`${SIDE} w-[13mm]`}>
            {t("games.sheet.round")}
          </th>
          {columns.map((column) => (
            <th
              key={column}
              scope="col"
              className={`${CELL} px-[1mm] text-start align-top text-[8pt] font-normal text-muted`}
            >
              {t("paper.name")}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...Array(rounds).keys()].map((round) => (
          <tr key={round}>
            <th scope="row" className={CELL}>
              {round + 1}
            </th>
            {columns.map((column) => (
              <td key={column} className={`${CELL} px-[0.6mm]`}>
                {turn}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr className="h-[10mm] border-t-2 border-ink">
          <th scope="row" className={SIDE}>
            <span className="block text-[7pt]">
              {t(game.scorings[0] === "rounds" ? "paper.roundsWon" : "games.sheet.total")}
            </span>
          </th>
          {columns.map((column) => (
            <td key={column} className={CELL} />
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
