import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Dialog } from "./dialog";
import type { Commands } from "./live/use-commands";

export function ConfirmEnd({ give, onClose }: { give: Commands["give"]; onClose: () => void }): ReactNode {
  const t = useTranslations("desk");
  return (
    <Dialog title={t("endTitle")} onClose={onClose}>
      <p>{t("endText")}</p>
      <div className="mt-[1em] flex flex-wrap justify-end gap-[0.5em]">
        <button type="button" onClick={onClose} className="button-quiet">
          {t("keepPlaying")}
        </button>
        <button
          type="button"
          onClick={() => void give({ type: "end" }).then(onClose)}
          className="button-danger"
        >
          {t("endNow")}
        </button>
      </div>
    </Dialog>
  );
}
