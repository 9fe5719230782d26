import { Linter } from "eslint";
import { expect, test } from "vitest";
import { importDirection } from "./import-direction.js";

function faults(file: string, code: string) {
  const config = {
    plugins: { pipsum: { rules: { direction: importDirection } } },
    rules: { "pipsum/direction": 2 as const },
  };
  return new Linter().verify(code, config, file).map(({ ruleId }) => ruleId);
}

test.each([
  ["app/teach/page.js", "@/lib/classes"],
  ["lib/sessions/join.js", "../classes"],
  ["lib/games/boston.js", "../learning/questions"],
  ["lib/classes/roster/csv.js", "./names"],
  ["lib/accounts/index.js", "next-auth"],
])("%s may import %s", (file, source) => {
  expect(faults(file, `import "${source}";`)).toEqual([]);
});

test.each([
  ["lib/reports/class.js", "@/app/_ui/die"],
  ["lib/learning/hints/index.js", "../../games"],
  ["lib/accounts/index.js", "@/lib/classes"],
  ["lib/classes/roster/csv.js", "../../db"],
  ["lib/classes/roster/csv.js", ".."],
  ["lib/games/boston.js", "react"],
  ["app/page.js", "next-auth/react"],
  ["lib/unplaced/index.js", "zod"],
])("%s may not import %s, in any form", (file, source) => {
  const code = `import "${source}"; export * from "${source}"; import("${source}");`;
  expect(faults(file, code)).toEqual(Array(3).fill("pipsum/direction"));
});
