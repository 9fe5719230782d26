import type { ReactNode } from "react";
import { GameSummary } from "@/app/_ui/picker/game-cards";
import type { Game, GameId } from "@/lib/games";

/** A card for each game, leading to its rules. */
export function GameLinks({ games }: { games: readonly Game<GameId>[] }): ReactNode {
  return (
    <ul className="grid grid-cols-2 gap-3 md:grid-cols-3">
      {games.map((game) => (
        <li key={game.id} className="grid">
          <a
            href={`/games/${game.id}`}
            className="card flex min-w-0 flex-col gap-0.5 p-4 hover:border-felt hover:bg-mint-pale"
          >
            <GameSummary game={game} />
          </a>
        </li>
      ))}
    </ul>
  );
}
