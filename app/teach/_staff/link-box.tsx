"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { Field } from "@/app/_ui/field";
import { QrCode } from "@/app/_ui/qr-code";

/** A link that has just been made, to pass on. */
export function LinkBox({ label, url }: { label: string; url: string }): ReactNode {
  const t = useTranslations("staff.link");
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    input.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain http has no clipboard API.
    if (document.execCommand("copy")) setCopied(url);
  }

  return (
    <div className="flex flex-wrap items-center justify-center gap-4 rounded-xl bg-gold-pale p-4">
      <div className="grid min-w-0 flex-1 basis-56 grid-cols-1 gap-2 wrap-anywhere">
        <Field label={label} note={t("once")}>
          <input
            key={url}
            ref={input}
            value={url}
            readOnly
            autoFocus
            onFocus={(event) => event.target.select()}
            className="input"
          />
        </Field>
        <button type="button" aria-live="polite" onClick={copy} className="button justify-self-start">
          {t(copied === url ? "copied" : "copy")}
        </button>
      </div>
      <QrCode url={url} label={t("qr")} className="size-36" />
    </div>
  );
}
