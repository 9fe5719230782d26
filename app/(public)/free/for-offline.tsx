import { useEffect, useState, type ReactNode } from "react";
import { Animal } from "@/app/_ui/animal";
import { loadRules } from "@/app/_ui/play/progress";
import { ANIMALS } from "@/lib/classes/animals";
import { GAMES } from "@/lib/games";

const PICTURES = [...ANIMALS.slice(0, Math.max(...GAMES.map(({ maxPlayers }) => maxPlayers))), "robot"];

/**
 * Fetches now all that a game could ask for later. Plain http allows no service worker, but a browser reuses a
 * picture for as long as the page holds it.
 */
export function ForOffline(): ReactNode {
  const [loaded, setLoaded] = useState(false);
  useEffect(() => {
    const loads: Promise<unknown>[] = [loadRules()];
    document.fonts.forEach((font) => loads.push(font.load()));
    void Promise.allSettled(loads).then(() => setLoaded(true));
  }, []);
  return (
    <div hidden data-loaded={loaded}>
      <img src="/icon.svg" alt="" />
      {PICTURES.map((animal) => (
        <Animal key={animal} animal={animal} />
      ))}
    </div>
  );
}
