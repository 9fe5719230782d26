import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Animal } from "@/app/_ui/animal";
import { Logo } from "@/app/_ui/logo";
import type { HomePage } from "@/lib/reports";
import type { View } from "../../_reports/open-report";
import { ScopeNote } from "../../_reports/scope-note";
import { HomeGame, Part, Skills } from "./parts";

/** One printed page, about one child and nobody else. */
export function HomeSheet({ view, page }: { view: View; page: HomePage }): ReactNode {
  const t = useTranslations("reports.home");
  const words = useTranslations();
  const { pupil, canDo, gettingThere, next, gameId, sums } = page;
  const { name, total, trend } = pupil;

  return (
    <article
      aria-label={name}
      className="card mx-auto grid max-w-3xl break-after-page grid-cols-1 gap-4 last:break-after-auto sm:p-10 print:max-w-none print:border-0 print:p-6"
    >
      <header className="flex items-center gap-4 border-b border-line pb-5">
        <Animal animal={pupil.animal} className="size-16" />
        <div className="min-w-0 grow break-words">
          <h2 className="text-3xl font-bold">{t("heading", { name })}</h2>
          <p className="text-muted">
            <bdi>{view.schoolClass.name}</bdi> · <ScopeNote view={view} />
          </p>
        </div>
        <Logo className="text-base max-sm:hidden" />
      </header>
      <p className="text-lg">
        {total.asked === 0 ? t("notPlayed", { name }) : t("effort", { name, ...total })}{" "}
        {trend.direction === "improving" && t("improving", { name })}
      </p>
      <Skills title={t("canDo", { name })} skills={canDo} mark="✓" />
      <Skills title={t("gettingThere", { name })} skills={gettingThere} mark="•" />
      <Part title={t("next")}>
        <p>{next ? t("nextStep", { skill: words(`learning.skills.${next}.canDo`) }) : t("keepPlaying")}</p>
        {next && <p>{t("tip", { tip: words(`learning.skills.${next}.tip`) })}</p>}
      </Part>
      {sums.length > 0 && (
        <Part title={t("sums")}>
          <ul className="grid gap-x-6 gap-y-3 text-xl font-bold sm:grid-cols-2">
            {sums.map(({ addends }) => (
              <li key={addends.join()} className="flex items-center gap-2">
                {addends.join(" + ")} = <span className="h-9 w-14 rounded-lg border-2 border-muted" />
              </li>
            ))}
          </ul>
        </Part>
      )}
      <HomeGame gameId={gameId} name={name} />
    </article>
  );
}
