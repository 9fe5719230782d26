import type { Cleanup } from "../cleanup";
import { figure, ratio, type Figure, type Finding } from "../figures";
import { readProgress, startFilledSchool } from "../filled-school";
import { interleave } from "../schedule";
import type { Sizes } from "../sizes";

/** A class's progress page over all its answers, as the school grows tenfold and as the class does. */
export async function measureReports(cleanup: Cleanup, { pupils, reports }: Sizes): Promise<Finding[]> {
  const year = { pupils, lessons: reports.lessons, turns: reports.turns, otherClasses: 0 };
  const schools = {
    alone: await startFilledSchool(cleanup, year),
    bigSchool: await startFilledSchool(cleanup, { ...year, otherClasses: 10 }),
    bigClass: await startFilledSchool(cleanup, { ...year, turns: year.turns * 10 }),
  };
  const times = await interleave(
    {
      alone: () => readProgress(schools.alone),
      bigSchool: () => readProgress(schools.bigSchool),
      bigClass: () => readProgress(schools.bigClass),
    },
    reports,
  );
  function timed(name: keyof typeof schools): Figure {
    const { answers, otherAnswers } = schools[name];
    return figure(`progress page, ${answers} answers among ${otherAnswers} others`, "ms", times[name]);
  }
  return [
    ratio("reportVsBigSchool", timed("bigSchool"), timed("alone")),
    ratio("reportVsBigClass", timed("bigClass"), timed("alone")),
  ];
}
