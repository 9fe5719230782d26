import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { NeedGroup, SkillReport } from "@/lib/learning";
import { Card } from "./card";
import { Need } from "./need";
import type { View } from "./open-report";

interface Props {
  view: View;
  needs: NeedGroup[];
  skills: SkillReport[];
  className?: string;
}

export function TeachNext({ view, needs: [first], skills, className = "" }: Props): ReactNode {
  const t = useTranslations("reports.next");
  const outcome = skills.every(({ standing }) => standing === "too-few") ? "tooFew" : "noNeed";
  return (
    <Card title={t("title")} className={`break-inside-avoid bg-gold-pale ${className}`}>
      {first ? (
        <Need view={view} need={first} />
      ) : (
        <>
          <h3 className="text-2xl leading-tight font-bold">{t(`${outcome}.title`)}</h3>
          <p>{t(`${outcome}.text`)}</p>
        </>
      )}
    </Card>
  );
}

/** Every need after the first. */
export function OtherNeeds({ view, needs }: Pick<Props, "view" | "needs">): ReactNode {
  const t = useTranslations("reports.next");
  if (needs.length < 2) return null;
  return (
    <Card title={t("more")}>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(22rem,100%),1fr))] gap-3">
        {needs.slice(1).map((need) => (
          <div key={need.skill} className="break-inside-avoid rounded-2xl bg-gold-pale p-4">
            <Need view={view} need={need} />
          </div>
        ))}
      </div>
    </Card>
  );
}
