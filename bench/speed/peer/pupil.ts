import { sum } from "../../../lib/learning/questions";
import { Browser } from "../../client";
import { within } from "../schedule";
import { boston, type Player, type Table } from "./game";
import { loadPackage } from "./packages";

const REPLY_MS = 60_000;

interface Client {
  start: () => void;
  stop: () => void;
  getState: () => { G: Table } | null;
  subscribe: (listener: () => void) => () => void;
  moves: Record<"roll" | "keep" | "answer", (value?: number) => void>;
}

/** One pupil on boardgame.io's own client, over a WebSocket of their own. */
export class PeerPupil {
  private constructor(
    readonly client: Client,
    readonly id: string,
  ) {}

  /** Makes a match through the lobby, and seats pupils with credentials, as a real game would. */
  static async seatTable(port: number, size: number): Promise<PeerPupil[]> {
    const { Client } = loadPackage("boardgame.io/client") as { Client: (options: object) => Client };
    const { SocketIO } = loadPackage("boardgame.io/multiplayer") as { SocketIO: (options: object) => object };
    const lobby = new Browser(port);
    const { matchID } = await lobby.json<{ matchID: string }>("/games/boston/create", { numPlayers: size });
    const pupils: PeerPupil[] = [];
    for (let place = 0; place < size; place++) {
      const playerID = String(place);
      const { playerCredentials: credentials } = await lobby.json<{ playerCredentials: string }>(
        `/games/boston/${matchID}/join`,
        { playerID, playerName: `Pupil ${playerID}` },
      );
      const socketOpts = { transports: ["websocket"], forceNew: true };
      const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
      const client = Client({ game: boston, multiplayer, matchID, playerID, credentials, debug: false });
      const pupil = new PeerPupil(client, playerID);
      client.start();
      await pupil.#reach(0);
      pupils.push(pupil);
    }
    lobby.disconnect();
    return pupils;
  }

  get #player(): Player {
    const player = this.client.getState()?.G.players[this.id];
    if (!player) throw new Error("boardgame.io has sent this pupil no state.");
    return player;
  }

  async playToSum(): Promise<void> {
    for (const name of ["roll", "keep", "roll", "keep", "roll"] as const) {
      await this.#move(name, Math.max(0, ...this.#player.rolled));
    }
  }

  answer(): Promise<void> {
    return this.#move("answer", sum(this.#player.kept));
  }

  /** A move has no reply. Its acknowledgement is the first update from the server that includes it. */
  #move(name: keyof Client["moves"], value: number): Promise<void> {
    const acknowledged = this.#reach(this.#player.step + 1);
    this.client.moves[name](value);
    return acknowledged;
  }

  async #reach(step: number): Promise<void> {
    let unsubscribe = (): void => undefined;
    const reached = new Promise<void>((resolve) => {
      unsubscribe = this.client.subscribe(() => {
        if (this.client.getState()?.G.players[this.id]?.step === step) resolve();
      });
    });
    await within(REPLY_MS, "boardgame.io's update", reached).finally(unsubscribe);
  }
}
