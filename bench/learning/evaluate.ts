import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { LARGEST_FILE_BYTES, readAnswers, type RealAnswer } from "./answer-file";
import { evaluate, type Evaluation } from "./evaluation";
import { percentage, table } from "./table";

function load(args: readonly string[]): RealAnswer[] {
  const [file] = args;
  if (file === undefined || file.startsWith("-") || args.length > 1) {
    throw new Error(
      "Usage: npm run evaluate -- <answers.csv>\nColumns: learner, day, a, b, (c to f,) answer.",
    );
  }
  // npm runs scripts from the project's folder, and keeps the caller's in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file at ${path}.`);
  if (stats.size > LARGEST_FILE_BYTES) throw new Error(`The file is over ${LARGEST_FILE_BYTES / 1e6} MB.`);
  return readAnswers(readFileSync(path));
}

function decimal(value: number, places: number): string {
  return Number.isFinite(value) ? value.toFixed(places) : "n/a";
}

function describe(result: Evaluation): string {
  const ofWrong = (count: number): (string | number)[] => [count, percentage(count / result.wrong)];
  return [
    `${result.answers} answers by ${result.learners} learners, of which ${result.wrong} are wrong.`,
    table([
      ["Wrong answers", "count", "share"],
      ["that some rule fits", ...ofWrong(result.fitted)],
      ["that several rules fit", ...ofWrong(result.fittedBySeveral)],
      ["that some rule fits when moved to another sum", ...ofWrong(result.fittedByLuck)],
    ]),
    table([
      ["Rule", "fits", "share", "learners named"],
      ...result.slips.map(({ slip, fits, learnersNamed }) => [slip, ...ofWrong(fits), learnersNamed]),
    ]),
    table([
      ["Predicting the next answer", "area under ROC", "log loss"],
      ...result.predictors.map((one) => [one.name, decimal(one.areaUnderCurve, 3), decimal(one.logLoss, 4)]),
    ]),
    table([
      ["Estimates up to", "answers", "stated", "came true"],
      ...result.calibration.map((bin) => [
        percentage(bin.upTo),
        bin.answers,
        percentage(bin.stated),
        percentage(bin.actual),
      ]),
    ]),
  ].join("\n\n");
}

try {
  const result = evaluate(load(process.argv.slice(2)));
  console.log(`${describe(result)}\n\n${JSON.stringify(result)}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
