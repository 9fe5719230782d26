import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Animal } from "@/app/_ui/animal";
import { Icon } from "@/app/_ui/icon";

export const CHOICE = "key flex items-center justify-center gap-[0.3em] p-[0.7em] text-[2.2em] leading-none";

/** The way into one class session, alone or beside the `others` who already play there on this tablet. */
export function SessionChoice({
  label,
  others,
  onChoose,
}: {
  label: ReactNode;
  others: string[];
  onChoose: (asPartner: boolean) => void;
}): ReactNode {
  const t = useTranslations("join");
  return (
    <div className="flex flex-wrap justify-center gap-[1.2em]">
      <button type="button" onClick={() => onChoose(false)} className={`${CHOICE} key-gold grow`}>
        <Icon name="play" />
        {label}
      </button>
      {others.length > 0 && (
        <button type="button" onClick={() => onChoose(true)} className={`${CHOICE} flex-wrap`}>
          {others.map((animal) => (
            <Animal key={animal} animal={animal} className="-my-[0.2em] size-[1.4em]" />
          ))}
          <Icon name="add" />
          {t("asPartner")}
        </button>
      )}
    </div>
  );
}
