import { notFound } from "next/navigation";
import { getGame, isGameId, type Game, type GameId } from "@/lib/games";

export interface GameProps {
  params: Promise<{ gameId: string }>;
}

export async function requireGame({ params }: GameProps): Promise<Game<GameId>> {
  const { gameId } = await params;
  return isGameId(gameId) ? getGame(gameId) : notFound();
}
