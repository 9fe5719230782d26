import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { LANGUAGE_NAMES, LANGUAGES } from "@/lib/classes/languages";

/** It starts at the page's language: the class's own in its settings, and the browser's for a new class. */
export function LanguageField(): ReactNode {
  const t = useTranslations("classes.settings");
  return (
    <Field label={t("language")} note={t("languageNote")}>
      <select name="locale" defaultValue={useLocale()} className="input">
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </select>
    </Field>
  );
}
