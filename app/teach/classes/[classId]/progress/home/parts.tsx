import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Die, dieColour } from "@/app/_ui/die";
import { type GameId, getGame } from "@/lib/games";
import type { Skill } from "@/lib/learning";

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-1.5">
      <h3 className="text-xl font-bold text-felt">{title}</h3>
      {children}
    </div>
  );
}

export function Skills({ title, skills, mark }: { title: string; skills: Skill[]; mark: string }): ReactNode {
  const t = useTranslations("learning.skills");
  if (skills.length === 0) return null;
  return (
    <Part title={title}>
      <ul className="grid gap-x-6 sm:grid-cols-2">
        {skills.map((skill) => (
          <li key={skill} className="flex gap-2">
            <b aria-hidden className="text-felt">
              {mark}
            </b>
            {t(`${skill}.canDo`)}
          </li>
        ))}
      </ul>
    </Part>
  );
}

const FACES = [5, 6, 3, 2, 4, 1];
const ROUNDS = [1, 2, 3, 4, 5];

/** The rules, and a scoresheet to fill in. */
export function HomeGame({ gameId, name }: { gameId: GameId; name: string }): ReactNode {
  const t = useTranslations("reports.home");
  const games = useTranslations("games");
  const [count] = getGame(gameId).diceCounts;
  return (
    <div className="grid gap-3 rounded-2xl bg-gold-pale p-4">
      <div className="flex items-start justify-between gap-4">
        <Part title={t("game", { game: games(`${gameId}.name`) })}>
          <p>
            {t("needs", { count })} {games(`${gameId}.rules`)} {t("patience", { name })}
          </p>
        </Part>
        <div aria-hidden className="grid shrink-0 grid-cols-2 gap-2 text-4xl max-sm:hidden">
          {FACES.slice(0, count).map((face, index) => (
            <Die key={face} face={face} colour={dieColour(index)} />
          ))}
        </div>
      </div>
      <table className="w-full table-fixed bg-white [&_:is(td,th)]:h-9 [&_:is(td,th)]:truncate [&_:is(td,th)]:border [&_:is(td,th)]:border-muted">
        <thead>
          <tr>
            <th scope="col" className="w-1/4">
              {t("round")}
            </th>
            {ROUNDS.map((round) => (
              <th key={round} scope="col">
                {round}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[name, t("partner")].map((player, index) => (
            <tr key={index}>
              <th scope="row">{player}</th>
              {ROUNDS.map((round) => (
                <td key={round} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
