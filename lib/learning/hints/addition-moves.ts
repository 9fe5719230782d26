import { hopsFrom, jumpsFrom, placeParts, plus, totalOf } from "./equations";
import type { Equation, Jump, Picture, Scene, Term } from "./types";

/** One way to add two of the addends. Its picture shows the others too, so that none is forgotten. */
export interface Move extends Scene {
  /** The last one gives the pair's total. */
  equations: Equation[];
}

export interface Pair {
  large: Term;
  small: Term;
  rest: Term[];
}

/** Which of its own methods a slip calls for, where the sum allows it. */
export type Preference = "count-on" | "blocks" | "frames";

const MOST_HOPS = 9;

function frames({ large, small, rest }: Pair): Picture {
  return { type: "frames", counters: [large, small, ...rest] };
}

function blocks({ large, small, rest }: Pair): Picture {
  return { type: "blocks", numbers: [large, small, ...rest] };
}

function line({ large, small, rest }: Pair, jumps: Jump[]): Picture {
  return { type: "line", start: large, jumps: [...jumps, ...jumpsFrom(totalOf([large, small]), rest)] };
}

function makeTen(pair: Pair): Move {
  // With nothing else to add, "make ten" would be the answer itself.
  const strategy = pair.rest.length > 0 ? "make-ten" : "fill-frame";
  return { strategy, picture: frames(pair), equations: [plus(pair.large, pair.small)] };
}

function double({ large, small, rest }: Pair): Move {
  const oneMore = large.value > small.value;
  const twin = { ...large, value: small.value };
  const [first, second] = oneMore ? [small, twin] : [twin, small];
  return {
    strategy: oneMore ? "near-double" : "double",
    says: { a: small.value },
    picture: {
      type: "dice",
      groups: [[first, second], ...rest.map((term) => [term])],
      mirror: true,
      oneMore,
    },
    equations: [plus(first, second), ...(oneMore ? [plus(2 * small.value, { ...large, value: 1 })] : [])],
  };
}

function countOn(pair: Pair): Move {
  const { large, small, rest } = pair;
  const counted = [small, ...rest];
  const hops = (): Jump[] =>
    counted.flatMap((term, index) => hopsFrom(large.value + totalOf(counted.slice(0, index)), term));
  return {
    strategy: "count-on",
    says: { a: large.value, b: small.value },
    picture:
      totalOf(counted) <= MOST_HOPS
        ? { type: "line", start: large, jumps: hops() }
        : line(pair, hopsFrom(large.value, small)),
    equations: [plus(large, small)],
  };
}

function bridge(pair: Pair): Move {
  const { large, small } = pair;
  const fill = { ...small, value: 10 - (large.value % 10) };
  const left = { ...small, value: small.value - fill.value };
  const equations = [plus(large, fill), plus(large.value + fill.value, left)];
  return large.value < 10
    ? { strategy: "bridge-ten", picture: frames(pair), equations }
    : { strategy: "next-ten", picture: line(pair, jumpsFrom(large.value, [fill, left])), equations };
}

function jumpInParts(pair: Pair): Move {
  const { large, small } = pair;
  const parts = placeParts(small.value).map((value) => ({ ...small, value }));
  return {
    strategy: "jump-in-parts",
    says: { a: large.value },
    picture: line(pair, jumpsFrom(large.value, parts)),
    equations: parts.map((part, index) =>
      plus(index === 0 ? large : large.value + totalOf(parts.slice(0, index)), part),
    ),
  };
}

function byPlace(pair: Pair): Move {
  const both = [pair.large, pair.small];
  const tens = both.map((term) => ({ ...term, value: term.value - (term.value % 10) }));
  const ones = both.map((term) => ({ ...term, value: term.value % 10 }));
  const picture = blocks(pair);
  if (totalOf(ones) === 0) return { strategy: "add-tens", picture, equations: [plus(...both)] };
  const places = [tens, ones].map((terms) => terms.filter((term) => term.value > 0));
  return {
    strategy: pair.small.value < 10 ? "add-ones" : "tens-then-ones",
    picture,
    equations: [
      ...places.filter((terms) => terms.length > 1).map((terms) => plus(...terms)),
      plus(...places.flatMap<Term | number>((terms) => (terms.length > 1 ? [totalOf(terms)] : terms))),
    ],
  };
}

/** The method for a pair of addends, neither of them zero. */
export function moveFor(pair: Pair, preference?: Preference): Move {
  const [large, small] = [pair.large.value, pair.small.value];
  const total = large + small + totalOf(pair.rest);
  // With two addends this slip is just one under, which is too common to set the sum's own method aside.
  if (preference === "count-on" && pair.rest.length > 0 && total - large <= MOST_HOPS) return countOn(pair);
  if (preference === "frames" && large < 10 && total > 10 && large + small !== 10) {
    if (large + small > 10) return bridge(pair);
    return { strategy: "bridge-ten", picture: frames(pair), equations: [plus(pair.large, pair.small)] };
  }
  if (preference === "blocks" && large >= 10 && large < 100) return byPlace(pair);
  if (large < 10) {
    if (large + small === 10 && (large > small || pair.rest.length > 0)) return makeTen(pair);
    if (large - small <= 1) return double(pair);
    return small <= 3 ? countOn(pair) : bridge(pair);
  }
  if (large === 10 && small < 10) {
    return { strategy: "ten-plus", picture: frames(pair), equations: [plus(pair.large, pair.small)] };
  }
  if (small <= 3) return countOn(pair);
  if (small < 10 && (large % 10) + small > 10) return bridge(pair);
  if (large < 100) return byPlace(pair);
  return small < 10 ? countOn(pair) : jumpInParts(pair);
}

/** The two addends to start with: a ten, a double, a near double, or else the two largest. */
export function bestPair(terms: readonly Term[]): Pair | undefined {
  const sorted = [...terms].sort((a, b) => b.value - a.value);
  const pairs = sorted.flatMap((large, index) =>
    sorted.slice(index + 1).map((small) => ({
      large,
      small,
      rest: sorted.filter((term) => term !== large && term !== small),
    })),
  );
  const singles = pairs.filter(({ large }) => large.value < 10);
  return (
    singles.find(({ large, small }) => large.value + small.value === 10) ??
    singles.find(({ large, small }) => large.value === small.value) ??
    singles.find(({ large, small }) => large.value === small.value + 1 && small.value > 3) ??
    pairs[0]
  );
}
