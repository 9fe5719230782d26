import type { GameId } from "../games";
import {
  addUp,
  groupBy,
  type Skill,
  SKILLS,
  type SumCounts,
  sumsToPractise,
  type SumToPractise,
} from "../learning";
import { AIM } from "../learning/standing";
import { classProgress, type PupilSummary } from "./class-progress";
import { sumCounts } from "./counts";
import type { Scope } from "./filter";
import { fittingGame, shareOfSums } from "./fitting-game";
import { sumKey } from "./stored-question";

export interface HomePage {
  pupil: PupilSummary;
  canDo: Skill[];
  /** Mostly right, though not yet nine times in ten. */
  gettingThere: Skill[];
  /** Absent with too few answers to say, or when every skill is in hand. */
  next?: Skill;
  gameId: GameId;
  sums: SumToPractise[];
}

/** Short games that a family can play with ordinary dice, the simplest first. */
const HOME_GAMES = ["beat-that-sum", "boston", "beat-that-add"] as const;

function gameFor(skill: Skill | undefined): GameId {
  if (!skill) return "boston";
  const { gameId, dice } = fittingGame(skill);
  if (dice === "1-6") return gameId;
  const share = (id: GameId): number => shareOfSums(id, "1-6", [skill]);
  return HOME_GAMES.reduce((best, id) => (share(id) > share(best) ? id : best));
}

/** With no clear need, the next step is the weakest skill that is not in hand, or else the first that is still to come. */
function nextStep({ skills }: PupilSummary, canDo: Skill[]): Skill | undefined {
  const [nearly] = skills
    .filter(({ standing }) => standing === "needs-work" || standing === "nearly")
    .sort((a, b) => a.accuracy.right / a.accuracy.asked - b.accuracy.right / b.accuracy.asked);
  const furthest = canDo.at(-1);
  return nearly?.skill ?? (furthest && SKILLS[SKILLS.indexOf(furthest) + 1]);
}

function inAnyOrder(rows: SumCounts[]): SumCounts[] {
  return [...groupBy(rows, ({ operands }) => sumKey(operands))].map(([operands, same]) => ({
    operands,
    ...addUp(same),
  }));
}

/** A page for each pupil named in the scope, or for everyone now in the class. */
export async function pagesForHome(scope: Scope): Promise<HomePage[]> {
  const { pupils, needs } = await classProgress({ ...scope, kind: "addition" });
  const sums = await sumCounts({ ...scope, history: false, pupils: pupils.map(({ id }) => id) });
  const classSums = inAnyOrder(sums);
  return pupils
    .filter(({ id, archived }) => scope.pupils?.includes(id) ?? !archived)
    .map((pupil) => {
      const canDo = pupil.skills
        .filter(({ standing }) => standing === "secure" || standing === "accurate")
        .map(({ skill }) => skill);
      const next = needs.find(({ pupilIds }) => pupilIds.includes(pupil.id))?.skill ?? nextStep(pupil, canDo);
      const gettingThere = pupil.skills
        .filter(
          ({ skill, standing, accuracy }) =>
            standing === "nearly" && skill !== next && accuracy.right >= AIM.low * accuracy.asked,
        )
        .map(({ skill }) => skill);
      const own = sums.filter(({ pupilId }) => pupilId === pupil.id);
      return {
        pupil,
        canDo,
        gettingThere,
        next,
        gameId: gameFor(next),
        sums: sumsToPractise(inAnyOrder(own), classSums, 4),
      };
    });
}
