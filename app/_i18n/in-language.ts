import { useLocale } from "next-intl";
import { LANGUAGE_PARAMETER } from "./choice";

/** Makes a link from a class's page keep the class's language on a page that has no class. */
export function useInLanguage(): (href: string) => string {
  const locale = useLocale();
  return (href) => `${href}${href.includes("?") ? "&" : "?"}${LANGUAGE_PARAMETER}=${locale}`;
}
