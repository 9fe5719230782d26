import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Scene } from "@/lib/games";
import { Named } from "../animal";
import { Score } from "../score";
import { usePlaying } from "./context";
import { Draws } from "./draws";
import { Tray } from "./trays";

/** The tray, and with it the number to beat or, before the first throw, who starts. */
export function TrayAndNotes({ scene, fresh = false }: { scene: Scene; fresh?: boolean }): ReactNode {
  const t = useTranslations("play");
  const { view, who } = usePlaying();
  const { opening, toBeat, gameId, table } = view;
  // The computer's first turn takes no time, so a pupil who follows it has not yet seen who started.
  const isNews = fresh && table.every(({ id, turn }) => !turn || id === "computer");
  const roomy = scene.type === "plain" || (scene.type === "digits" && scene.placed.length === 0);
  const shown = isNews ? opening : null;
  return (
    <>
      {shown && (
        <div className="grid gap-[0.3em] text-center text-[1.4em]">
          <Draws draws={shown.draws} who={who} cards={shown.by === "cards"} />
          <strong>{t("starts", { name: who(shown.starter).name })}</strong>
        </div>
      )}
      {!roomy && !shown && <Tray scene={scene} />}
      {toBeat && scene.type !== "ship" && (
        <p
          className={`flex max-w-full items-center gap-[0.6em] rounded-full bg-felt-dark px-[0.9em] py-[0.15em] ${roomy ? "text-[1.7em]" : "text-[1.4em]"}`}
        >
          <strong className="shrink-0 text-gold">{t("beatThat")}</strong>
          <Named who={who(toBeat.player)} className="text-[0.75em]" />
          <strong className="shrink-0">
            <Score gameId={gameId} turn={toBeat} />
          </strong>
        </p>
      )}
    </>
  );
}
