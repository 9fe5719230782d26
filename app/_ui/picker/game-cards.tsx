import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GAMES, type Game, type GameId } from "@/lib/games";
import { Die, dieColour } from "../die";

export const FAMILIES = [
  ["boston", GAMES.filter(({ family }) => family === "boston")],
  ["beat-that", GAMES.filter(({ family }) => family === "beat-that")],
  ["others", GAMES.filter(({ family }) => family !== "boston" && family !== "beat-that")],
] as const;

/** What a card says of a game: its dice, what it practises, whom it suits and how long it takes. */
export function GameSummary({
  game: { id, example, diceCounts, ages, minutes },
}: {
  game: Game<GameId>;
}): ReactNode {
  const t = useTranslations();
  return (
    <>
      <span aria-hidden className="mb-1 flex gap-1 text-base sm:text-2xl">
        {example.slice(0, diceCounts[0]).map((face, place) => (
          <Die key={place} face={face} colour={dieColour(place)} />
        ))}
      </span>
      <strong id={`name-${id}`} className="text-lg leading-tight break-words">
        {t(`games.${id}.name`)}
      </strong>
      <span className="leading-snug">{t(`games.${id}.practises`)}</span>
      <span className="mt-auto pt-1 text-sm text-muted">
        {t("start.suits", { from: ages[0], to: ages[1], minutes })}
      </span>
    </>
  );
}

export function GameCards({
  chosen,
  onChoose,
}: {
  chosen: GameId;
  onChoose: (gameId: GameId) => void;
}): ReactNode {
  const t = useTranslations("start.families");
  return FAMILIES.map(([family, games]) => (
    <fieldset key={family} className="min-w-0">
      <legend className="mb-2 font-bold text-muted">{t(family)}</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(13rem,45%),1fr))] gap-3">
        {games.map((game) => (
          <label
            key={game.id}
            className={`card relative flex flex-col gap-0.5 p-4 ${game.id === chosen ? "marked border-felt bg-mint-pale ring-2 ring-felt" : "hover:border-felt-light"}`}
          >
            <input
              type="radio"
              name="game"
              aria-labelledby={`name-${game.id}`}
              checked={game.id === chosen}
              onChange={() => onChoose(game.id)}
              className="absolute inset-0 z-10 size-full cursor-pointer appearance-none rounded-[1.25rem]"
            />
            <GameSummary game={game} />
          </label>
        ))}
      </div>
    </fieldset>
  ));
}
