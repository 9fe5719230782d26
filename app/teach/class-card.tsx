import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Animal } from "@/app/_ui/animal";
import { Link } from "@/app/_ui/link";
import type { TaughtClass } from "@/lib/classes";

const ANIMALS_SHOWN = 8;

export function ClassCard({ taught }: { taught: TaughtClass }): ReactNode {
  const t = useTranslations("classes");
  const { id, name, animals, openLessonId } = taught;
  const home = `/teach/classes/${id}`;
  return (
    <section aria-labelledby={id} className="card flex flex-col gap-3">
      <div className="flex items-baseline justify-between gap-3">
        <h2 id={id} className="min-w-0 text-xl font-bold break-words">
          <Link href={`${home}/progress`} className="hover:underline">
            <bdi>{name}</bdi>
          </Link>
        </h2>
        <p className="shrink-0 text-muted">{t("pupilCount", { count: animals.length })}</p>
      </div>
      <div className="flex min-h-8 flex-wrap gap-1.5">
        {animals.slice(0, ANIMALS_SHOWN).map((animal) => (
          <Animal key={animal} animal={animal} className="size-7 sm:size-8" />
        ))}
      </div>
      {openLessonId && (
        <div className="felt flex flex-wrap items-center gap-2 rounded-xl p-3">
          <p className="grow font-bold">{t("mine.lessonOpen")}</p>
          <Link href={`/board/${openLessonId}`} prefetch={false} className="button-gold">
            {t("mine.board")}
          </Link>
          <Link href={`/desk/${openLessonId}`} prefetch={false} className="button-quiet">
            {t("mine.desk")}
          </Link>
        </div>
      )}
      <div className="mt-auto flex flex-wrap items-center gap-x-4 gap-y-2">
        <Link href={`${home}/start`} className={openLessonId ? "button-quiet" : "button-gold"}>
          {t("frame.start")}
        </Link>
        <Link href={`${home}/progress`} className="link">
          {t("frame.progress")}
        </Link>
        <Link href={`${home}/pupils`} className="link">
          {t("frame.pupils")}
        </Link>
      </div>
    </section>
  );
}
