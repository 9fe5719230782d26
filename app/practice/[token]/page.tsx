import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Words } from "@/app/_i18n/words";
import { Animal } from "@/app/_ui/animal";
import { CannotJoin } from "@/app/_ui/cannot-join";
import { Icon } from "@/app/_ui/icon";
import { Notice } from "@/app/_ui/notice";
import { getDevice } from "@/lib/accounts/devices";
import { MOST_ON_A_TABLET, practiceLink } from "@/lib/sessions";
import { startPractice } from "./actions";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("join"))("practice") };
}

const BUTTON = "key flex items-center gap-[0.3em] p-[0.7em] text-[2.2em] leading-none";

/** Opening the link changes nothing, so a preview in a message cannot take a pupil's seat. */
export default async function PracticePage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const link = await practiceLink(token, await getDevice());
  const t = await getTranslations();
  return (
    <Words areas={["join"]}>
      <div className="screen">
        {typeof link === "string" ? (
          <CannotJoin problem={link} />
        ) : (
          <Notice
            text={t(`games.${link.room.activity.plan.settings.gameId}.name`)}
            picture={[link.animal, "robot"].map((animal) => (
              <Animal key={animal} animal={animal} className="size-[12em]" />
            ))}
          >
            <form action={startPractice} className="flex flex-wrap justify-center gap-[2em]">
              <input type="hidden" name="token" value={token} />
              <button className={`${BUTTON} key-gold`}>
                <Icon name="play" />
                {t("join.play")}
              </button>
              {link.others > 0 && link.others < MOST_ON_A_TABLET && (
                <button name="partner" className={BUTTON}>
                  <Icon name="add" />
                  {t("join.asPartner")}
                </button>
              )}
            </form>
          </Notice>
        )}
      </div>
    </Words>
  );
}
