import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

// Safari 15.4 and Chrome 99 are the first to know cascade layers. An older browser skips the layer, so the message
// stays. This needs no script, and no style sheet that such a browser would fail to read.
const STYLE = `
#too-old{position:fixed;top:0;right:0;bottom:0;left:0;margin:0;z-index:99;overflow:auto;padding:20vh 10vw 0;
background:#fbf6ec;color:#1d2a3a;font:22px/1.4 sans-serif;text-align:center}
#too-old strong{display:block;font-size:34px}
@layer{#too-old{display:none}}`;

/** What a browser that cannot run Pipsum shows instead of a broken page. */
export function TooOld(): ReactNode {
  const t = useTranslations("common");
  return (
    <>
      <style>{STYLE}</style>
      <p id="too-old">
        <strong>{t("tooOld.title")}</strong> {t("tooOld.text")}
      </p>
      <noscript>
        <p className="relative z-50 bg-gold p-3 text-center font-bold text-ink">{t("noScript")}</p>
      </noscript>
    </>
  );
}
