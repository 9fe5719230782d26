import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Field, Layout, Reading } from "@/lib/classes/roster";
import { Tick } from "../_forms/tick";
import type { ClassList } from "./use-class-list";

const SAMPLE_ROWS = 3;

/** Gives a column its meaning. Only a name can be spread over several columns. */
function withField(fields: Layout["fields"], column: number, field?: Field): Layout["fields"] {
  const isPart = field === "given" || field === "family";
  const isWhole = field === "full" || field === "fullReversed";
  const givesWay = (other?: Field): boolean =>
    isPart
      ? other === "full" || other === "fullReversed"
      : other === field || (isWhole && /^(given|family|full)/.test(other ?? ""));
  return fields.map((other, at) => (at === column ? field : givesWay(other) ? undefined : other));
}

/** The top of the sheet as it is, for correcting which column is which. */
export function Columns({ list, reading }: { list: ClassList; reading: Reading }): ReactNode {
  const t = useTranslations("classes.list");
  const { sheet, layout } = reading;
  const allFields = list.source.reader?.FIELDS ?? [];
  const headings = layout.header === undefined ? undefined : sheet.rows[layout.header];
  const correct = (change: Partial<Layout>): void => list.choose({ sheet, layout: { ...layout, ...change } });
  const { firstRow } = layout;
  return (
    <details className="border-t border-line pt-2">
      <summary className="py-1.5 font-bold text-felt">{t("columns")}</summary>
      <div className="flex flex-wrap gap-x-6">
        <Tick
          checked={firstRow > 0}
          onChange={({ target }) =>
            correct(target.checked ? { header: 0, firstRow: 1 } : { header: undefined, firstRow: 0 })
          }
        >
          {t("skipTop", { count: Math.max(firstRow, 1) })}
        </Tick>
        <Tick checked={layout.everyCell} onChange={({ target }) => correct({ everyCell: target.checked })}>
          {t("everyCell")}
        </Tick>
      </div>
      <div className="overflow-x-auto" hidden={layout.everyCell}>
        <table className="text-start text-sm">
          <thead>
            <tr>
              {layout.fields.map((field, column) => (
                <th key={column} className="p-1">
                  <select
                    aria-label={t("column", { name: headings?.[column] || String(column + 1) })}
                    className={`input w-44 ${field ? "border-felt bg-mint-pale" : ""}`}
                    value={field ?? ""}
                    onChange={({ target }) => {
                      const chosen = allFields.find((other) => other === target.value);
                      correct({ fields: withField(layout.fields, column, chosen) });
                    }}
                  >
                    <option value="">{t("fields.none")}</option>
                    {allFields.map((option) => (
                      <option key={option} value={option}>
                        {t(`fields.${option}`)}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...(headings ? [headings] : []), ...sheet.rows.slice(firstRow, firstRow + SAMPLE_ROWS)].map(
              (row, at) => (
                <tr key={at} className={row === headings ? "font-bold" : "border-t border-line"}>
                  {layout.fields.map((field, column) => (
                    <td
                      key={column}
                      dir="auto"
                      className={`max-w-44 truncate px-4 py-1 ${field ? "" : "text-muted"}`}
                    >
                      {row[column]}
                    </td>
                  ))}
                </tr>
              ),
            )}
          </tbody>
        </table>
      </div>
    </details>
  );
}
