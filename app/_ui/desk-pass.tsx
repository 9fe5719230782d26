"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { makeDeskPass } from "@/app/_server/desk-pass-action";
import { Dialog } from "./dialog";
import { Problem } from "./field";
import { callOrReload } from "./live/deliver";
import { QrCode } from "./qr-code";

/** Opens the desk on a phone or spare tablet. The code is made only when asked for, since anyone can scan it. */
export function DeskPass({ sessionId, onClose }: { sessionId: string; onClose: () => void }): ReactNode {
  const t = useTranslations("desk");
  const [url, setUrl] = useState<string | null>();
  return (
    <Dialog title={t("pass.title")} onClose={onClose}>
      <div className="grid justify-items-center gap-[0.8em] text-center">
        <p>{t("pass.about")}</p>
        {url && (
          <a href={url} onClick={(event) => event.preventDefault()}>
            <QrCode url={url} label={t("pass.qr")} className="size-[13em]" />
          </a>
        )}
        {url === null && <Problem>{t("problems.unreachable")}</Problem>}
        <button
          type="button"
          onClick={() => void callOrReload(() => makeDeskPass(sessionId)).then(setUrl, () => setUrl(null))}
          className="button"
        >
          {t(url ? "pass.another" : "pass.show")}
        </button>
      </div>
    </Dialog>
  );
}
