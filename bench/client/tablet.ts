import { randomUUID } from "node:crypto";
import type { Move, PlayerView } from "../../lib/games/match";
import type { Joined, MoveMessage, MoveResult, TabletView } from "../../lib/sessions";
import { callAction } from "./actions";
import { Browser } from "./browser";
import { openStream, type Stream } from "./stream";
import type { Lesson } from "./teacher";

/** One pupil on one device. */
export class Tablet {
  /** The newest view that has come, by any path. */
  view: TabletView | null = null;
  /** When a move last had its reply. */
  repliedAt = -Infinity;
  #waiting: (() => void)[] = [];

  constructor(
    readonly browser: Browser,
    readonly sessionId: string,
    readonly pupilId: string,
  ) {}

  /** Taps a name, as after scanning the board's QR code. */
  static async join(port: number, { sessionId, joinToken }: Lesson, pupilId: string): Promise<Tablet> {
    const browser = new Browser(port);
    const joined = await callAction<Joined>(browser, `/join/${joinToken}`, "takeMyName", [
      { token: joinToken, pupilId },
    ]);
    if (!joined.ok) throw new Error(`A pupil could not join: ${joined.problem}.`);
    return new Tablet(browser, sessionId, pupilId);
  }

  get play(): PlayerView | null {
    return this.view?.seats[0]?.play ?? null;
  }

  /** The message for a move at the step now on screen. Sending it again is a repeat, not another move. */
  message(move: Move): MoveMessage {
    if (!this.play) throw new Error("This pupil is not at a table.");
    const { playerId: seatId, matchId, step } = this.play;
    return { id: randomUUID().slice(-12), sessionId: this.sessionId, seatId, matchId, step, move };
  }

  async send(message: MoveMessage, by: "action" | "route" = "action"): Promise<MoveResult> {
    const page = `/play/${this.sessionId}`;
    const result =
      by === "action"
        ? (JSON.parse(await callAction<string>(this.browser, page, "move", [message])) as MoveResult)
        : await this.browser.json<MoveResult>("/api/move", message);
    this.repliedAt = performance.now();
    if (result.view) this.#accept(result.view);
    return result;
  }

  async poll(): Promise<TabletView> {
    const view = await this.browser.json<TabletView>(`/api/live/${this.sessionId}/tablet?once`);
    this.#accept(view);
    return view;
  }

  /** Keeps `view` current by a stream, which is not reopened if it ends. */
  follow(onView?: (view: TabletView) => void): Promise<Stream> {
    return openStream(this.browser, `/api/live/${this.sessionId}/tablet`, (json) => {
      const view = JSON.parse(json) as TabletView;
      this.#accept(view);
      onView?.(view);
    });
  }

  /** Resolves when the next view comes. */
  nextView(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #accept(view: TabletView): void {
    if (view.revision >= (this.view?.revision ?? 0)) this.view = view;
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
