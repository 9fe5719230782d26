import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Named } from "@/app/_ui/animal";
import { useWho } from "@/app/_ui/who";
import type { BoardView } from "@/lib/sessions";
import { JoinSign } from "./join-sign";

export function Lobby({
  view: { join, joined, classSize, people },
  origin,
}: {
  view: BoardView;
  origin: string;
}): ReactNode {
  const t = useTranslations("board");
  const who = useWho(people);
  const size = joined.length > 42 ? 1 : joined.length > 30 ? 1.15 : joined.length > 14 ? 1.35 : 1.9;
  return (
    <div className="flex min-h-0 flex-1 items-center gap-[2em] portrait:flex-col">
      <JoinSign join={join} origin={origin} large />
      <section className="flex min-h-0 min-w-0 flex-1 flex-col gap-[0.8em] self-stretch overflow-hidden rounded-[1.5em] bg-felt-dark p-[1.2em]">
        <h2 className="text-[1.7em] leading-none font-bold">
          {t("joined", { count: joined.length, classSize })}
        </h2>
        <ul
          aria-label={t("here")}
          className="flex flex-wrap content-start gap-[0.35em]"
          style={{ fontSize: `${size}em` }}
        >
          {joined.map((id) => (
            <li
              key={id}
              className="flex max-w-[10em] animate-pop rounded-full bg-white py-[0.15em] ps-[0.4em] pe-[0.7em] text-ink"
            >
              <Named who={who(id)} />
            </li>
          ))}
        </ul>
        {joined.length === 0 && <p className="m-auto text-center text-[1.7em] text-mint">{t("nobodyYet")}</p>}
      </section>
    </div>
  );
}
