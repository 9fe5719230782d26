import { describe, expect, test } from "vitest";
import { readAnswers } from "./answer-file";
import { evaluate } from "./evaluation";
import { areaUnderCurve, calibration, logLoss } from "./scores";

const FILE = "learner,day,a,b,c,answer,ms\nZoë,1,5,6,3,14,900\nZoë,2,8,3,,10,\n";
const read = (text, encoding = "utf8") => readAnswers(Buffer.from(text, encoding));

describe("a file of answers", () => {
  test.each([
    ["plain", FILE],
    ["with semicolons and Windows line ends", FILE.replaceAll(",", ";").replaceAll("\n", "\r\n")],
    ["with a title and empty rows", `Answers, spring\n\n${FILE},,,,,,\n`],
    ["with headings in capitals", FILE.replace("learner,day,a", "Learner, Day ,A")],
    ["with decimal points and full-width digits", FILE.replace("14", "14.0").replace("8", "８")],
    ["with a byte-order mark", `\uFEFF${FILE}`],
    ["in UTF-16", `\uFEFF${FILE}`, "utf16le"],
    ["in Windows-1252", FILE, "latin1"],
  ])("is read %s", (_, text, encoding) => {
    expect(read(text, encoding)).toEqual([
      { learner: "Zoë", day: 1, addends: [5, 6, 3], typed: 14 },
      { learner: "Zoë", day: 2, addends: [8, 3], typed: 10 },
    ]);
  });

  test.each([
    ["", "names the columns learner, day, a, b, answer"],
    ["learner,day,a,b,answer\n", "holds no answers"],
    ["learner,day,a,b,a,answer\n", 'names the column "a" twice'],
    [FILE.replace("10", "ten"), 'Line 3: "answer" must be a whole number, but is "ten"'],
    [FILE.replace("10", "1.000"), 'but is "1.000"'],
    [FILE.replace("900", "9,00"), "Line 2 has more cells"],
    [FILE.replace("Zoë", ""), 'Line 2: "learner" is empty'],
  ])("is refused with its cause: %j", (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });
});

test("scores match a case worked by hand", () => {
  const forecasts = [
    { chance: 0.9, right: true },
    { chance: 0.6, right: true },
    { chance: 0.6, right: false },
    { chance: 0.3, right: false },
  ];
  expect(areaUnderCurve(forecasts)).toBe(3.5 / 4);
  expect(logLoss(forecasts)).toBeCloseTo(-Math.log(0.9 * 0.6 * 0.4 * 0.7) / 4);
  expect(calibration(forecasts)).toEqual([
    { upTo: 0.7, answers: 3, stated: expect.closeTo(0.5), actual: 1 / 3 },
    { upTo: 0.9, answers: 1, stated: 0.9, actual: 1 },
  ]);
});

test("counts the wrong answers that rules fit", () => {
  const answers = [14, 13, 12, 77].map((typed) => ({ learner: "1", day: 1, addends: [5, 6, 3], typed }));
  expect(evaluate(answers)).toMatchObject({
    answers: 4,
    learners: 1,
    wrong: 3,
    fitted: 2,
    fittedBySeveral: 1,
  });
});

test("no prediction sees the answer that it predicts", () => {
  const stated = (typed) =>
    evaluate([{ learner: "1", day: 1, addends: [2, 2], typed }]).calibration[0].stated;
  expect(stated(4)).toBe(stated(5));
});
