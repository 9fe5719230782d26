import { useTranslations } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { QrCode } from "@/app/_ui/qr-code";
import type { BoardView } from "@/lib/sessions";

/** The address, the code and the QR code: large while pupils arrive, and in the corner for latecomers. */
export function JoinSign({
  join,
  origin,
  large = false,
}: {
  join: BoardView["join"];
  origin: string;
  large?: boolean;
}): ReactNode {
  const t = useTranslations("board");
  const [token, label] = [join?.token, t("qr")];
  const qr = useMemo(
    () =>
      token && (
        <QrCode
          url={`${origin}/join/${token}`}
          label={label}
          className={large ? "size-[21em] portrait:size-[9em]" : "size-[6.4em]"}
        />
      ),
    [origin, token, label, large],
  );
  if (!join) return <p className="text-[1.4em] text-mint">{t("locked")}</p>;
  return (
    <div className={`flex shrink-0 items-center gap-[1.2em] ${large ? "flex-col portrait:flex-row" : ""}`}>
      <p
        className={`grid leading-none forced-colors:leading-normal ${large ? "max-w-[25em] justify-items-center gap-[0.5em] text-center portrait:max-w-[22em]" : "justify-items-end gap-[0.2em]"}`}
      >
        {large && <span className="text-[1.4em] text-mint">{t("goTo")}</span>}
        <span className={large ? "text-[1.9em] font-bold break-all portrait:text-[1.5em]" : "text-[1.3em]"}>
          {origin.replace("http://", "")}/join
        </span>
        <output
          aria-label={t("code")}
          className={`font-bold tracking-wider whitespace-nowrap text-gold ${large ? "text-[5.6em] portrait:text-[4.5em]" : "text-[3.4em]"}`}
        >
          {join.code.slice(0, 3)} {join.code.slice(3)}
        </output>
      </p>
      {qr}
    </div>
  );
}
