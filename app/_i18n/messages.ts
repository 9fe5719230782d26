import type { Language } from "@/lib/classes/languages";
import { english } from "./english";
import { fillGaps } from "./fill-gaps";

type Messages = typeof english;

const loaded = new Map<Language, Promise<Messages>>([["en", Promise.resolve(english)]]);

async function load(language: Language): Promise<Messages> {
  const areas = Object.keys(english).map(async (area): Promise<[string, unknown]> => {
    try {
      return [area, ((await import(`./messages/${language}/${area}.json`)) as { default: unknown }).default];
    } catch {
      // An area that has no translation yet stays in English.
      return [area, undefined];
    }
  });
  return fillGaps(Object.fromEntries(await Promise.all(areas)), english);
}

export function messagesIn(language: Language): Promise<Messages> {
  const messages = loaded.get(language) ?? load(language);
  loaded.set(language, messages);
  return messages;
}
