import { getRequestConfig } from "next-intl/server";
import { cookies, headers } from "next/headers";
import { isLanguage, type Language } from "@/lib/classes/languages";
import { ADDRESS_HEADER } from "@/lib/settings/address-header";
import { browserLanguage } from "./browser-language";
import { LANGUAGE_COOKIE, LANGUAGE_PARAMETER } from "./choice";
import { classLanguage } from "./class-language";
import { messagesIn } from "./messages";

async function pageLanguage(): Promise<Language> {
  const sent = await headers();
  const [path = "", parameters] = (sent.get(ADDRESS_HEADER) ?? "").split("?");
  const search = new URLSearchParams(parameters);
  const choices = [
    // If the database is down, the page that says so still needs its words.
    await classLanguage(path, search).catch(() => undefined),
    search.get(LANGUAGE_PARAMETER),
    (await cookies()).get(LANGUAGE_COOKIE)?.value,
  ];
  return choices.find(isLanguage) ?? browserLanguage(sent.get("accept-language"));
}

// This runs only when something asks for words, so a move never pays for it.
export default getRequestConfig(async () => {
  const locale = await pageLanguage();
  // Dates are always formatted with a class's own time zone. UTC is only the default that next-intl asks for.
  return { locale, messages: await messagesIn(locale), timeZone: "UTC" };
});
