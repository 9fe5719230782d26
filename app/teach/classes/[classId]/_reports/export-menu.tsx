import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { filterQuery } from "@/lib/reports";
import { type Contents, FORMATS } from "../progress/export/choices";
import { classHref } from "./links";
import { Menu } from "./menu";
import type { View } from "./open-report";

/** Downloads what the report's filter covers. */
export function ExportMenu({ view, contents }: { view: View; contents: Contents[] }): ReactNode {
  const t = useTranslations("reports.export");
  return (
    <Menu label={t("label")}>
      <form action={classHref(view, "progress/export")} className="grid gap-3">
        {[...new URLSearchParams(filterQuery(view.filter))].map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <Field label={t("what")}>
          <select name="contents" className="input">
            {contents.map((one) => (
              <option key={one} value={one}>
                {t(`contents.${one}`)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={t("format")} note={t("formatNote")}>
          <select name="format" className="input">
            {FORMATS.map((format) => (
              <option key={format} value={format}>
                {t(`formats.${format}`)}
              </option>
            ))}
          </select>
        </Field>
        <button className="button">{t("download")}</button>
      </form>
    </Menu>
  );
}
