import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Animal } from "@/app/_ui/animal";
import type { ClassPupil } from "@/lib/classes";
import { ANIMALS, type Animal as AnimalId } from "@/lib/classes/animals";

export function AnimalPicker({
  pupil,
  classmates,
}: {
  pupil: ClassPupil;
  classmates: ClassPupil[];
}): ReactNode {
  const t = useTranslations();
  const [chosen, setChosen] = useState(pupil.animal as AnimalId);
  const holderOf = (animal: string): ClassPupil | undefined =>
    classmates.find((other) => other.animal === animal);
  const free = ANIMALS.filter((animal) => !holderOf(animal));
  const holder = holderOf(chosen);
  return (
    <details className="rounded-xl border border-line px-3">
      <summary className="py-2">
        <span className="font-bold">{t("classes.pupils.animal")}</span>
        <Animal animal={chosen} className="mx-2 inline size-7" />
        {t(`animals.${chosen}`)}
      </summary>
      <div role="radiogroup" aria-label={t("classes.pupils.animal")} className="flex flex-wrap gap-1">
        {[...free, ...ANIMALS.filter(holderOf)].map((animal) => (
          <label
            key={animal}
            className={`relative grid size-11 cursor-pointer place-items-center rounded-xl border-2 outline-blue focus-within:outline-3 ${animal === chosen ? "marked border-felt bg-gold-pale" : "border-transparent hover:bg-paper"}`}
          >
            <input
              type="radio"
              name="animal"
              value={animal}
              checked={animal === chosen}
              onChange={() => setChosen(animal)}
              className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
            />
            <Animal
              animal={animal}
              label={t(`animals.${animal}`)}
              className={`size-8 ${holderOf(animal) && animal !== chosen ? "opacity-40" : ""}`}
            />
          </label>
        ))}
      </div>
      <p aria-live="polite" className="py-2 text-sm text-muted">
        {holder ? t("classes.pupils.animalSwap", { name: holder.name }) : t("classes.pupils.animalNote")}
      </p>
    </details>
  );
}
