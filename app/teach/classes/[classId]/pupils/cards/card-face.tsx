import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Animal } from "@/app/_ui/animal";
import { QrCode } from "@/app/_ui/qr-code";
import type { Card } from "@/lib/sessions";

export function CardFace({
  pupil,
  card,
  origin,
  withPictures,
}: {
  pupil: { name: string; animal: string };
  card: Card;
  origin: string;
  withPictures: boolean;
}): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex items-center gap-3 max-[22rem]:flex-wrap">
      <QrCode
        url={`${origin}/card/${card.token}`}
        label={t("cards.qr", { name: pupil.name })}
        className="size-32"
      />
      <div className="grid min-w-0 grid-cols-1 gap-1 leading-tight">
        <h2 className="flex items-center gap-2 text-xl leading-tight font-bold">
          <Animal animal={pupil.animal} className="size-10" />
          <bdi className="line-clamp-3 min-w-0 break-words">{pupil.name}</bdi>
        </h2>
        <p className="text-xs break-words text-muted">
          {t("cards.howTo", { address: `${origin.replace("http://", "")}/card` })}
        </p>
        <p dir="ltr" className="text-2xl font-bold whitespace-nowrap">
          {card.code.replace(/\d{3}\B/g, "$& ")}
        </p>
        {withPictures && (
          <p role="group" aria-label={t("cards.pictures")} dir="ltr" className="flex gap-1.5">
            {card.pictures.map((picture) => (
              <img
                key={picture}
                src={`/pictures/${picture}.svg`}
                alt={t(`join.pictures.${picture}`)}
                className="size-11 rounded-lg border border-line p-1"
              />
            ))}
          </p>
        )}
      </div>
    </div>
  );
}
