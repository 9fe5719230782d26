import { isLanguage, type Language } from "@/lib/classes/languages";

/** The language of ours that an Accept-Language header likes best, or English. */
export function browserLanguage(header: string | null): Language {
  const wishes = (header ?? "").split(",").map((wish) => ({
    language: wish
      .trim()
      .toLowerCase()
      .split(/[-;\s]/)[0],
    weight: Number(/;\s*q=([\d.]+)/i.exec(wish)?.[1] ?? 1),
  }));
  const ranked = wishes.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  return ranked.map(({ language }) => language).find(isLanguage) ?? "en";
}
