import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_PUPILS } from "@/lib/classes/animals";
import { Tick } from "../_forms/tick";
import type { ClassList, PreviewRow } from "./use-class-list";

const ROWS_SHOWN = 1000;

/** Everyone in the list, with a tick beside those who will be saved. */
export function Names({ list }: { list: ClassList }): ReactNode {
  const t = useTranslations("classes.list");
  const { rows, choices, choose } = list;
  if (rows.length === 0) return null;
  const tick = (some: PreviewRow[], ticked: (row: PreviewRow) => boolean): void =>
    choose({
      ...choices,
      ticks: { ...choices.ticks, ...Object.fromEntries(some.map((row) => [row.index, ticked(row)])) },
    });
  const noteOn = ({ entry, known, ticked }: PreviewRow): string | undefined => {
    if (!known) return entry.leftOut && !ticked ? t(`leftOut.${entry.leftOut}`) : undefined;
    if (known.archived) return t("knownArchived");
    return known.given === entry.given ? t("known") : t("knownAs", { name: known.name });
  };
  const anyTicked = list.pupils.length > 0;
  return (
    <div>
      <ul
        className={`grid grid-cols-[repeat(auto-fill,minmax(10rem,1fr))] gap-x-3 px-1 ${rows.length > MAX_PUPILS ? "max-h-[26rem] overflow-y-auto" : ""}`}
      >
        {rows.slice(0, ROWS_SHOWN).map((row) => (
          <li key={row.index}>
            <Tick
              checked={row.ticked}
              disabled={row.entry.leftOut === "tooLong"}
              onChange={(event) => tick([row], () => event.target.checked)}
            >
              <bdi className="text-muted">
                <span className={row.ticked && !row.known ? "font-bold text-ink" : ""}>
                  {row.entry.given}
                </span>{" "}
                {row.entry.family}
              </bdi>{" "}
              <span className="block text-sm text-muted">{noteOn(row)}</span>
            </Tick>
          </li>
        ))}
      </ul>
      {rows.length > ROWS_SHOWN && (
        <p className="text-muted">{t("more", { count: rows.length - ROWS_SHOWN })}</p>
      )}
      {rows.length > 10 && (
        <button
          type="button"
          className="link min-h-9 text-sm"
          onClick={() => tick(rows, ({ entry }) => !anyTicked && !entry.leftOut)}
        >
          {t(anyTicked ? "tickNone" : "tickAll")}
        </button>
      )}
    </div>
  );
}
