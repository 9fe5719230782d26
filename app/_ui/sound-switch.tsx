import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Switch } from "./picker/controls";
import { setSounds, useSounds, type Speaker } from "./sounds";

export function SoundSwitch({ speaker }: { speaker: Speaker }): ReactNode {
  const t = useTranslations("common");
  return <Switch label={t("sound")} on={useSounds(speaker)} onChange={(on) => setSounds(speaker, on)} />;
}
