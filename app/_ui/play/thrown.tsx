import type { ReactNode } from "react";
import type { Scene } from "@/lib/games";
import { DiceRow } from "./dice-row";

/** The dice lying on the table. Those that cost the player something are marked, and drop. */
export function Thrown({ scene, still = false }: { scene: Scene; still?: boolean }): ReactNode {
  const isBad = (place: number): boolean => {
    const face = scene.rolled[place];
    return scene.type === "drop-dead" ? face === 2 || face === 5 : scene.type === "pig" && face === 1;
  };
  return (
    <DiceRow
      key={scene.rolled.join()}
      faces={scene.rolled}
      motion={still ? undefined : "tumble"}
      colourOf={(place) => (isBad(place) ? "berry" : "white")}
      classOf={(place) => (isBad(place) ? "animate-drop" : "")}
    />
  );
}
