/** Says a sentence with one of the device's own voices. A voice that needs the network is never used. */
export function speak(text: string): void {
  if (!("speechSynthesis" in window)) return;
  const language = document.documentElement.lang;
  const fitting = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && lang.startsWith(language));
  const voice =
    fitting.find(({ lang }) => lang === navigator.language) ??
    fitting.find((one) => one.default) ??
    fitting[0];
  speechSynthesis.cancel();
  if (!voice) return;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }),
  );
}

/** Browsers list their voices a moment after being asked, and iOS stays silent until speech begins in a tap. */
export function wakeSpeech(): (() => void) | undefined {
  if (!("speechSynthesis" in window)) return;
  speechSynthesis.getVoices();
  const wake = (): void => speak("");
  addEventListener("click", wake, { once: true, capture: true });
  return () => removeEventListener("click", wake, { capture: true });
}
