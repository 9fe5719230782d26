import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { exampleTurn, getGame, type GameId, type Scene } from "@/lib/games";
import { solvedView } from "@/lib/games/match";
import { isTyped, POKER_HANDS } from "@/lib/learning/questions";
import { Die } from "./die";
import { Equation } from "./equation";
import { Score } from "./score";

/** One line for each throw of a real turn, with what came of it. */
function Example({ gameId }: { gameId: GameId }): ReactNode {
  const t = useTranslations("games.example");
  const { steps, result } = exampleTurn(gameId);
  const lines: { thrown: number[]; then: ReactNode[] }[] = [];
  const say = (words: ReactNode): unknown => lines.at(-1)?.then.push(words);
  let before: Scene | undefined;
  for (const { step, reply } of steps) {
    const { scene } = step;
    if (scene.type === "ship" && before?.type === "ship" && scene.aboard > before.aboard) {
      say(t("aboard", { faces: [6, 5, 4].slice(before.aboard, scene.aboard).join(", ") }));
    }
    if (scene.type === "drop-dead" && before?.type === "drop-dead" && scene.alive < before.alive) {
      say(t("dropOut", { count: before.alive - scene.alive }));
    }
    before = scene;
    if (step.type === "roll") lines.push({ thrown: reply, then: [] });
    if (step.type === "keep") say(t("keep", { face: reply.join() }));
    const option = step.type === "option" && step.options[reply[0] ?? 0];
    if (option === "hold" || option === "throw-cargo") say(t(option));
    if (step.type !== "ask") continue;
    const { question, answer } = solvedView({ ...step, numerals: Infinity });
    if (isTyped(question)) {
      say(
        <span className="text-[1.65em]">
          <Equation question={question} look="pips">
            <span className="text-[0.7em] text-blue">{answer}</span>
          </Equation>
        </span>,
      );
    } else if (question.kind === "highest" || question.kind === "lowest")
      say(t("keep", { face: String(answer) }));
    else if (question.kind !== "poker-hand") say(t("makes", { number: String(answer) }));
  }
  return (
    <section className="grid content-start gap-[0.4em] rounded-[0.8em] bg-paper p-[0.8em] text-ink">
      <h3 className="font-bold text-muted">{t("title")}</h3>
      {lines.map(({ thrown, then }, line) => (
        <p key={line} className="flex flex-wrap items-center gap-x-[0.8em] gap-y-[0.2em]">
          <span className="flex gap-[0.15em] text-[1.6em]">
            {thrown.map((face, place) => (
              <Die key={place} face={face} />
            ))}
          </span>
          {then.map((words, index) => words && <span key={index}>{words}</span>)}
        </p>
      ))}
      <p className="font-bold">
        {t("score")}{" "}
        <span className="text-[1.3em]">
          <Score gameId={gameId} turn={{ score: result.score, away: null }} />
        </span>
      </p>
    </section>
  );
}

/** A game's rules, a sentence a line, beside an example. It is sized in ems, and needs the `games` words. */
export default function HowToPlay({
  gameId,
  realDice = false,
  robot = true,
}: {
  gameId: GameId;
  realDice?: boolean;
  /** False on paper, where there is no robot to explain. */
  robot?: boolean;
}): ReactNode {
  const t = useTranslations("games");
  const game = getGame(gameId);
  const hands = [...POKER_HANDS].reverse().map((hand) => t(`hands.${hand}`));
  const notes = [
    robot && gameId === "pig" && t("notes.twenty"),
    game.scoreIs === "hand" && t("notes.hands", { hands: hands.join(", ") }),
    realDice && game.family === "boston" && t("notes.setAside"),
    realDice && t("notes.offTable"),
  ];
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(17em,100%),1fr))] gap-[1em] text-left">
      <div className="grid content-start gap-[0.5em]">
        <ol className="grid gap-[0.4em]">
          {t(`${gameId}.rules`)
            .split("\n")
            .map((sentence, index) => (
              <li key={index} className="flex gap-[0.5em] leading-snug">
                <span
                  aria-hidden
                  className="grid size-[1.4em] shrink-0 place-items-center rounded-full bg-gold leading-none font-bold text-ink"
                >
                  {index + 1}
                </span>
                {sentence}
              </li>
            ))}
        </ol>
        {notes.map(
          (note) =>
            note && (
              <p key={note} className="text-[0.8em] leading-snug text-muted">
                {note}
              </p>
            ),
        )}
      </div>
      <Example gameId={gameId} />
    </div>
  );
}
