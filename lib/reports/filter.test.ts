import { expect, test } from "vitest";
import { type Filter, filterQuery, parseFilter } from "./filter";

test("a filter survives its address", () => {
  const filter: Filter = {
    period: "dates",
    from: "2026-03-02",
    home: true,
    pupils: ["a_1", "b-2"],
    sums: ["5,6", "6,5"],
    page: 3,
  };
  const params = Object.fromEntries(new URLSearchParams(filterQuery(filter)));
  expect(parseFilter(params)).toEqual({ filter, ignored: [] });
  expect(filterQuery({ home: false, game: undefined })).toBe("");
});

test("parts that make no sense are named, and the rest is kept", () => {
  const params = {
    from: "2026-02-30",
    to: "",
    page: "0",
    kind: ["addition", "all"],
    skill: "' OR 1=1",
    game: "pig",
    utm: "x",
  };
  const { filter, ignored } = parseFilter(params);
  expect(filter).toEqual({ game: "pig" });
  expect(ignored.sort()).toEqual(["from", "kind", "page", "skill"]);
});

test("dates the wrong way round are swapped", () => {
  expect(parseFilter({ from: "2026-03-09", to: "2026-03-02" }).filter).toEqual({
    from: "2026-03-02",
    to: "2026-03-09",
  });
});
