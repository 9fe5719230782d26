import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Prompt, Scene } from "@/lib/games";
import { useKeyboard } from "../keypad";
import { usePlaying } from "./context";
import { DiceRow } from "./dice-row";
import { TrayAndNotes } from "./notes";
import { Stage } from "./stage";
import type { Answering } from "./use-answering";

export interface TapProps<Value> {
  prompt: Prompt;
  scene: Scene;
  onDone: (value: Value) => void;
  /** Given when there is a right answer. */
  answering?: Answering;
}

const nothing = (): void => undefined;

/** Tap the die to keep. */
export function PickDie({ prompt, scene, onDone, answering }: TapProps<number>): ReactNode {
  const t = useTranslations("play");
  const { sent } = usePlaying();
  const [picked, setPicked] = useState<number | null>(null);
  const pick = (place: number): void => {
    const face = scene.rolled[place];
    if (sent || face === undefined) return;
    setPicked(place);
    onDone(face);
  };
  useKeyboard({ onDigit: (face) => pick(scene.rolled.indexOf(face)), onErase: nothing, onEnter: nothing });
  return (
    <Stage
      prompt={t(`prompts.${prompt}`)}
      details={scene.rolled.join(", ")}
      help={answering?.speech}
      tray={answering?.panel ?? <TrayAndNotes scene={scene} />}
      controls={<TapSign />}
    >
      <div role="group" aria-label={t("yourDice")}>
        <DiceRow
          faces={scene.rolled}
          motion={answering?.panel ? undefined : "tumble"}
          onTap={pick}
          classOf={(place) => (!sent ? "" : place === picked ? "scale-110" : "scale-90 opacity-40")}
        />
      </div>
    </Stage>
  );
}

/** Where the keys would be, a hand that points a child who cannot read at the felt. */
export function TapSign(): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden
      fill="#fff"
      strokeWidth="1"
      strokeLinejoin="round"
      className="mx-auto size-[9em] stroke-muted landscape:-rotate-90"
    >
      <path
        className="animate-nudge"
        d="M9 13V4a1.5 1.5 0 013 0v6a1.3 1.3 0 012.6.5 1.3 1.3 0 012.6.7 1.3 1.3 0 012.6.8v4c0 3-2 6-5.5 6-3 0-4.5-1.5-6-4l-3-4.5c-.8-1.5 1-2.6 2-1.5z"
      />
    </svg>
  );
}
