import type { Metadata } from "next";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { LANGUAGE_PARAMETER } from "@/app/_i18n/choice";
import { QrCode } from "@/app/_ui/qr-code";
import { Frame } from "../frame";
import { Causes } from "./causes";
import { originsToTry } from "./origins";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("tablet"))("title") };
}

/** Needs no account: a technician tests the network before the school has one. */
export default async function TestATabletPage(): Promise<ReactNode> {
  const t = await getTranslations("tablet");
  const [origin, ...others] = await originsToTry();
  return (
    <Frame title={t("title")} about={t("about")}>
      {origin ? (
        <div className="card flex items-center gap-x-8 gap-y-4 max-md:flex-col">
          <ol className="grid min-w-0 flex-1 list-decimal grid-cols-1 gap-4 ps-7 text-xl marker:font-bold">
            <li>{t("steps.wifi")}</li>
            <li>
              {t("steps.open")}
              <strong className="block text-2xl break-words text-felt lg:text-4xl">{origin}/test</strong>
            </li>
            <li>{t("steps.read")}</li>
          </ol>
          <QrCode
            url={`${origin}/test?${LANGUAGE_PARAMETER}=${await getLocale()}`}
            label={t("steps.qr")}
            className="size-56"
          />
        </div>
      ) : (
        <p className="rounded-[1.25rem] bg-alert-pale p-5 text-xl text-alert">
          <strong className="block">{t("noAddress.title")}</strong> {t("noAddress.text")}
        </p>
      )}
      <Causes otherAddresses={others.map((other) => `${other}/test`)} />
      <section>
        <h2 className="text-2xl font-bold">{t("homeScreen.title")}</h2>
        <p className="mt-1 max-w-3xl">{t("homeScreen.text")}</p>
      </section>
    </Frame>
  );
}
