import { describe, expect, test } from "vitest";
import { holdUp, publicRounds, rematchEntrants } from ".";
import { table } from "./testing/table";

const pupil = (id) => ({ type: "join", entrant: { id, kind: "pupil", supports: [] } });
const order = (game) => game.match.current.goes.map(({ player }) => player).join("");
/** The opening roll-off goes to the first player. */
const opening = (players) => players.map((_, seat) => (seat === 0 ? 6 : 1));
const sums = (players, options = {}) =>
  table("beat-that-sum", players, { pace: "all-at-once", faces: opening(players), ...options });

describe("who starts", () => {
  test("those tied for highest roll again, and the start then moves on one seat a round", () => {
    const game = table("beat-that-sum", ["a", "b", "c"], { faces: [2, 5, 5, 1, 4] });
    expect(game.view("a").opening).toMatchObject({ starter: "c", draws: [{ length: 3 }, { length: 2 }] });
    expect(order(game)).toBe("cab");
    for (const id of "cab") game.turn(id);
    expect(order(game)).toBe("abc");
  });

  test("a card draw sets the whole order, lowest first", () => {
    expect(order(table("beat-that", ["a", "b", "c"], { starter: "cards", faces: [7, 9, 2] }))).toBe("cab");
  });

  test("in turn, the next player sees the number to beat", () => {
    const game = table("beat-that", ["a", "b"], { faces: [6, 1] });
    expect(game.move("b", { type: "roll" })).toBe("illegal");
    game.turn("a", 3, 5);
    expect(game.view("b").toBeat).toMatchObject({ player: "a", score: 53 });
    game.turn("b", 6, 2);
    expect(game.match.rounds[0].winners).toEqual(["b"]);
  });
});

describe("ties", () => {
  test("in Going to Boston a tied round and a level match each go to a roll-off", () => {
    const game = table("boston", ["a", "b"], { rounds: 2, faces: [6, 1] });
    game.turn("a", 6, 1, 1, 6, 1, 1);
    game.turn("b", 6, 1, 1, 6, 1, 1, 2, 5);
    expect(game.match.rounds[0]).toMatchObject({ winners: ["b"], rollOffs: [{ length: 2 }] });
    game.turn("a", 6, 1, 1, 6, 1, 6);
    game.turn("b", 2, 1, 1, 2, 1, 1, 4, 3);
    expect(game.match.result).toMatchObject({ winners: ["a"], rollOffs: [{ length: 2 }] });
  });

  test("in Beat That tied players each get the point, and may share the match", () => {
    const game = table("beat-that", ["a", "b"], { rounds: 1, faces: [6, 1] });
    game.turn("a", 3, 5);
    game.turn("b", 5, 3);
    expect(game.standings()).toEqual({ a: 1, b: 1 });
    expect(game.match.result.winners).toEqual(["a", "b"]);
  });

  test("in Ship, Captain and Crew only the tied players take another turn", () => {
    const game = table("ship-captain-crew", ["a", "b", "c"], { rounds: 1, faces: [6, 1, 1] });
    game.turn("a", 6, 5, 4, 6, 3);
    game.turn("b", 6, 5, 4, 5, 4);
    game.turn("c", 6, 5, 4, 4, 4);
    expect(order(game)).toBe("ab");
    game.turn("a", 6, 5, 4, 4, 3);
    game.turn("b", 6, 5, 4, 6, 6);
    expect(game.standings()).toEqual({ a: 0, b: 1, c: 0 });
    expect(game.match.result.winners).toEqual(["b"]);
  });

  test("in Score match equal grand totals share the win", () => {
    const game = table("score-match", ["a", "b", "c"], { faces: [6, 1, 1] });
    const totals = { a: [7, 9, 4], b: [11, 3, 8], c: [6, 10, 6] };
    for (const round of [0, 1, 2]) {
      for (const id of "abc")
        game.turn(id, Math.ceil(totals[id][round] / 2), Math.floor(totals[id][round] / 2));
    }
    expect(game.standings()).toEqual({ a: 20, b: 22, c: 22 });
    expect(game.match.result.winners).toEqual(["b", "c"]);
  });
});

describe("scoring", () => {
  test("with stakes the winner takes counters from everyone else", () => {
    const game = sums(["a", "b", "c"], { scoring: "stakes", stake: 2, rounds: 3 });
    game.turn("a", 6, 6);
    game.turn("b", 1, 2);
    game.turn("c", 1, 3);
    expect(game.standings()).toEqual({ a: 10, b: 4, c: 4 });
  });

  test("in turn, the first to the target wins there and then", () => {
    const game = sums(["a", "b"], { scoring: "target", target: 10, pace: "in-turn" });
    game.turn("a", 5, 5);
    expect(game.match.result.winners).toEqual(["a"]);
  });

  test("all at once, the round is finished, the highest total wins, and a tie goes to a roll-off", () => {
    const game = sums(["a", "b", "c"], { scoring: "target", target: 10 });
    game.turn("a", 5, 5);
    expect(game.match.result).toBeNull();
    game.turn("b", 6, 5);
    game.turn("c", 5, 6, 1, 2);
    expect(game.match.result.winners).toEqual(["c"]);
  });

  test("two 1s in Two-Dice Pig wipe out the score", () => {
    const game = table("pig-two", ["a", "b"], { faces: [6, 1] });
    for (const id of "ab") game.turn(id, 6, 6, 6, 6);
    game.turn("a", 1, 1);
    game.turn("b", 1, 6);
    expect(game.standings()).toEqual({ a: 0, b: 24 });
  });

  test("a long turn asks at most eight sums before running totals are done for the pupil", () => {
    const game = table("drop-dead", ["a", "b"], { faces: [6, 1] });
    game.turn("a", 2, 2, 2, 2, 1, ...Array(20).fill(3), 5);
    expect(game.tried).toHaveLength(8);
    expect(game.task("a").mine.score).toBe(60);
  });

  test("when time is up, the round under way is the last", () => {
    const game = sums(["a", "b"]);
    game.event({ type: "last-round" });
    game.turn("a", 6, 6);
    game.turn("b", 1, 1);
    game.step("a");
    expect(game.task("a")).toMatchObject({
      type: "over",
      rematch: null,
      sheet: { result: { winners: ["a"] } },
    });
  });
});

describe("coming and going", () => {
  test("a newcomer starts next round, level with whoever is last", () => {
    const game = sums(["a", "b"], { scoring: "totals" });
    game.turn("a", 6, 6);
    game.event(pupil("c"));
    expect(game.task("c")).toMatchObject({ type: "wait", extra: true });
    game.turn("b", 2, 3);
    expect(game.player("c").standing).toBe(5);
    expect(order(game)).toBe("bca");
  });

  test("a skipped turn cannot win, even when the lowest total does", () => {
    const game = table("boston-lowest", ["a", "b"], { scoring: "totals", rounds: 1, faces: [6, 1] });
    game.event({ type: "skip", player: "b" });
    game.turn("a", 6, 6, 6, 6, 6, 6);
    expect(game.standings()).toEqual({ a: 18, b: 19 });
    expect(game.match.result.winners).toEqual(["a"]);
  });

  test("a pupil left alone gets the computer, until someone is back", () => {
    const game = sums(["a", "b"]);
    game.event({ type: "skip", player: "b" });
    game.turn("a");
    expect(order(game)).toContain("computer");
    game.move("b", { type: "back" });
    game.turn("a");
    game.turn("b");
    expect([...order(game)].sort()).toEqual(["a", "b"]);
  });

  test("all at once, nothing on a tablet says who is still working", () => {
    const game = sums(["a", "b", "c"]);
    game.turn("a");
    const before = game.view("a");
    game.turn("b");
    expect(game.view("a")).toEqual(before);
    expect(holdUp(game.match)).toEqual({ needed: ["c"], waiting: ["a", "b"] });
  });

  test("a rematch waits for everyone to ask, and for extra sums to be finished", () => {
    const game = sums(["a", "b"], { rounds: 1 });
    for (const id of "abab") game.turn(id);
    game.move("a", { type: "rematch" });
    game.move("a", { type: "extra" });
    game.move("b", { type: "rematch" });
    expect(rematchEntrants(game.match)).toBeNull();
    game.step("a");
    expect(rematchEntrants(game.match).map(({ id }) => id)).toEqual(["a", "b"]);
  });
});

describe("the reveal", () => {
  test.each([
    ["who-won", "highest", 9],
    ["by-how-much", "difference", 4],
  ])("can ask %s before it says so, on the tablet or the board", (revealQuestion, kind, right) => {
    const game = sums(["a", "b"], { revealQuestion });
    game.turn("a", 4, 5);
    game.turn("b", 2, 3);
    expect(game.view("a").table.map(({ standing }) => standing)).toEqual([0, 0]);
    expect(game.answer("a", right)).toBe("right");
    expect(game.tried.at(-1).posed).toMatchObject({ source: "reveal", question: { kind } });
    expect(game.view("a").table.map(({ standing }) => standing)).toEqual([1, 0]);
    expect(publicRounds(game.match)).toBe(0);
    game.answer("b", right);
    expect(publicRounds(game.match)).toBe(1);
  });
});
