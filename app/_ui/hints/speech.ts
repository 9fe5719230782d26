import { useTranslations } from "next-intl";
import { useCallback } from "react";
import type { Equation, Hint, Scene, Worked } from "@/lib/learning/hints";

/** Gives a function that words a hint or a worked answer for a voice to read. */
export function useHintSpeech(): (help: Hint | Worked) => string {
  const t = useTranslations("hints");
  return useCallback(
    (help) => {
      const say = (scene: Scene): string => t(`say.${scene.strategy}`, scene.says);
      const read = ({ sign, terms, result }: Equation): string => {
        const left = terms
          .map((term) => term?.value ?? t("speech.blank"))
          .join(` ${t(sign === "+" ? "speech.plus" : "speech.times")} `);
        if (result === null) return t("speech.askResult", { left });
        return t(terms.includes(null) ? "speech.askTerm" : "speech.fact", { left, result });
      };
      if ("nudge" in help)
        return [t(`nudge.${help.nudge}`), say(help), ...help.equations.map(read)].join(" ");
      const sentences = help.steps.map(say);
      return help.steps
        .flatMap(({ equation }, index) => [
          sentences[index] !== sentences[index - 1] && sentences[index],
          equation && read(equation),
        ])
        .filter(Boolean)
        .join(" ");
    },
    [t],
  );
}
