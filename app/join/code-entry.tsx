"use client";

import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Keypad } from "@/app/_ui/keypad";
import { Logo } from "@/app/_ui/logo";
import { Say } from "@/app/_ui/play/say";
import { enterCode } from "./actions";

const LENGTH = 6;
type Problem = "not-six" | "no-such-code" | "wait" | "unreachable";

export function CodeEntry(): ReactNode {
  const t = useTranslations("join");
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState<Problem | null>(null);
  const [checking, setChecking] = useState(false);

  async function check(typed: string): Promise<void> {
    setChecking(true);
    const result = await enterCode(typed).catch(() => ({ ok: false, problem: "unreachable" }) as const);
    if (result.ok) location.assign(`/join/${result.joinToken}`);
    else {
      setProblem(result.problem);
      setChecking(false);
    }
  }

  function change(typed: string): void {
    if (checking) return;
    setCode(typed);
    setProblem(null);
    if (typed.length === LENGTH) void check(typed);
  }

  const onPaste = useEffectEvent((event: ClipboardEvent) =>
    change((event.clipboardData?.getData("text") ?? "").replace(/\D/g, "").slice(0, LENGTH)),
  );
  useEffect(() => {
    const listeners = new AbortController();
    addEventListener("paste", onPaste, listeners);
    // Coming back restores the page as it was left, in mid-check.
    addEventListener("pageshow", () => setChecking(false), listeners);
    return () => listeners.abort();
  }, []);

  return (
    <main className="play">
      <header className="flex items-center [grid-area:header]">
        <Logo className="text-[1.8em]" />
      </header>
      <section className="felt flex flex-col items-center justify-center gap-[3em] rounded-[1.75em] p-[1em] [grid-area:stage] portrait:row-end-4">
        <Say text={t("typeCode")} />
        <output
          aria-label={t("code")}
          dir="ltr"
          className={`flex gap-[0.1em] text-[3.8em] font-bold ${checking ? "animate-pulse" : ""}`}
        >
          {Array.from({ length: LENGTH }, (_, place) => (
            <span
              key={place}
              className={`grid h-[1.6em] w-[1.2em] place-items-center rounded-[0.2em] border-[0.07em] bg-white text-ink ${place === code.length ? "border-gold" : "border-white"} ${place === 3 ? "ms-[0.35em]" : ""}`}
            >
              {code[place]}
            </span>
          ))}
        </output>
        <p role="alert" className="h-[3em] text-center text-[1.6em] leading-tight font-bold text-gold">
          {problem && t(`problems.${problem}`)}
        </p>
      </section>
      <div className="flex [grid-area:controls]">
        <Keypad
          onDigit={(digit) => change(`${code.length === LENGTH ? "" : code}${digit}`)}
          onErase={() => change(code.slice(0, -1))}
          onEnter={() => {
            if (!checking) void check(code);
          }}
        />
      </div>
    </main>
  );
}
