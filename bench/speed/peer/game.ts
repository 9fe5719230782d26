export const ROUNDS = 10;
const DICE = 3;
const INVALID_MOVE = "INVALID_MOVE";

export interface Player {
  /** Raised by each move, so that its sender can tell which update acknowledges it. */
  step: number;
  rolled: number[];
  kept: number[];
  score: number | null;
  wins: number;
}

export interface Table {
  /** Each finished round's scores. */
  rounds: number[][];
  players: Record<string, Player>;
}

interface Context {
  G: Table;
  playerID: string;
  random: { D6: (count: number) => number[] };
}

type Rule = (player: Player, value: number, context: Context) => boolean;

/** Without `ignoreStaleStateID`, boardgame.io would drop all but one of a table's simultaneous moves. */
function move(rule: Rule): object {
  return {
    client: false,
    ignoreStaleStateID: true,
    move(context: Context, value: number) {
      const player = context.G.players[context.playerID];
      if (player?.score !== null || !rule(player, value, context)) return INVALID_MOVE;
      player.step += 1;
      return undefined;
    },
  };
}

function endRoundIfDone(table: Table): void {
  const players = Object.values(table.players);
  const scores = players.flatMap(({ score }) => score ?? []);
  if (scores.length < players.length) return;
  table.rounds.push(scores);
  for (const player of players) {
    player.wins += Number(player.score === Math.max(...scores));
    Object.assign(player, { kept: [], score: null });
  }
}

/** Going to Boston with everyone playing at once, as Pipsum plays it. A tied round is shared, not rolled off. */
export const boston = {
  name: "boston",
  disableUndo: true,
  turn: { activePlayers: { all: null } },
  setup: ({ ctx }: { ctx: { playOrder: string[] } }): Table => ({
    rounds: [],
    players: Object.fromEntries(
      ctx.playOrder.map((id) => [id, { step: 0, rolled: [], kept: [], score: null, wins: 0 }]),
    ),
  }),
  moves: {
    roll: move((player, _, { random }) => {
      if (player.rolled.length > 0 || player.kept.length === DICE) return false;
      const rolled = random.D6(DICE - player.kept.length);
      if (rolled.length === 1) player.kept.push(...rolled);
      else player.rolled = rolled;
      return true;
    }),
    keep: move((player, face) => {
      if (face !== Math.max(...player.rolled)) return false;
      Object.assign(player, { kept: [...player.kept, face], rolled: [] });
      return true;
    }),
    answer: move((player, typed, { G }) => {
      if (player.kept.length < DICE) return false;
      if (typed === player.kept.reduce((total, face) => total + face)) player.score = typed;
      endRoundIfDone(G);
      return true;
    }),
  },
  playerView: ({ G, playerID }: Context): Table => ({
    rounds: G.rounds,
    players: Object.fromEntries(Object.entries(G.players).filter(([id]) => id === playerID)),
  }),
};
