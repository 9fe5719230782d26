import { subscribe, subscribeToSession, type Notices } from "@/lib/live/bus";
import { movesUnderWay } from "@/lib/live/right-of-way";
import { getRoom, type Room } from "@/lib/sessions";
import { countStreams, registerStream } from "./open-streams";

const HEARTBEAT_MS = 3000;
/** A view can change with the time alone. */
const LOOK_AGAIN_MS = 20_000;
/** A reader this many messages behind has gone. */
const MOST_UNREAD = 50;

export interface Audience {
  /** Null if they may not look. */
  look: (room: Room) => Promise<object | null> | object | null;
  /** Who is looking, for the cap on streams. */
  holder: string;
  /** A tablet is told only of changes at its own table, and not of what a reply has already told it. */
  deviceId?: string;
  /** The least time between two looks, so that a burst of moves makes one update. */
  gapMs?: number;
  /** How often to look though nothing was changed, for a view that depends on the time. */
  everyMs?: number;
  /** A teacher's stream closes when their access changes, and the page must then ask again. */
  teacherId?: string;
  /** When their right to look runs out. */
  until?: Date;
  onLastClose?: () => void;
}

/** Server-sent events: the audience's view now, and again whenever it changes. */
export function streamViews(
  signal: AbortSignal,
  sessionId: string,
  audience: Audience,
): ReadableStream<Uint8Array> {
  const { look, holder, deviceId, gapMs = 0, everyMs, teacherId, until, onLastClose } = audience;
  const endings: (() => void)[] = [];
  let [closed, looking, stale, last] = [false, false, false, ""];
  /** The revision up to which the reader is current, and that of a reply which it has had since the last look. */
  let [seen, replied] = [NaN, NaN];
  let output: ReadableStreamDefaultController<Uint8Array> | undefined;

  function close(): void {
    if (closed) return;
    closed = true;
    for (const end of endings) end();
    output?.close();
  }

  function write(json: string): void {
    if ((output?.desiredSize ?? 0) < -MOST_UNREAD) close();
    if (!closed) output?.enqueue(Buffer.from(`data: ${json}\n\n`));
  }

  function show(view: object, revision: number): void {
    // Most of a table-mate's moves leave a tablet's view the same but for its revision.
    const content = JSON.stringify(deviceId ? { ...view, revision: 0 } : view);
    if (content !== last && revision !== replied) write(deviceId ? JSON.stringify(view) : content);
    [last, seen, replied] = [content, revision, NaN];
  }

  async function catchUp(): Promise<void> {
    while (stale && !closed) {
      // Replies go first, and a burst of moves then makes one update.
      await movesUnderWay(sessionId);
      stale = false;
      const room = until && until <= new Date() ? null : await getRoom(sessionId);
      const view = room && (await look(room));
      if (view) show(view, room.revision);
      else close();
      if (gapMs > 0) await new Promise((resolve) => setTimeout(resolve, gapMs));
    }
  }

  function refresh(): void {
    stale = true;
    if (looking) return;
    looking = true;
    void catchUp()
      .catch(close)
      .finally(() => {
        looking = false;
        if (stale && !closed) refresh();
      });
  }

  function hear({ revision, devices, mover }: Notices["session"]): void {
    // After a gap in the revisions a notice has been missed, which may have concerned this tablet.
    const isNext = deviceId !== undefined && revision === seen + 1;
    if (isNext && devices?.includes(deviceId) === false) {
      seen = revision;
      return;
    }
    // A reply reaches one tab only.
    if (isNext && mover === deviceId && countStreams(holder) === 1) replied = revision;
    // A reply may have shown something that came and went unseen, such as a pause.
    if (!isNext && !devices) last = "";
    refresh();
  }

  return new ReadableStream({
    start(controller) {
      output = controller;
      const release = registerStream(holder, close);
      const timers = [
        setInterval(write, HEARTBEAT_MS, "null"),
        setInterval(refresh, everyMs ?? LOOK_AGAIN_MS),
      ];
      endings.push(
        () => timers.forEach(clearInterval),
        () => release() && onLastClose?.(),
        subscribeToSession(sessionId, hear),
        subscribe("access", (notice) => notice.teacherId === teacherId && close()),
        // An `access` notice may have been lost.
        subscribe("resync", teacherId ? close : refresh),
        subscribe("shutdown", close),
      );
      signal.addEventListener("abort", close);
      if (signal.aborted) close();
      refresh();
    },
    cancel() {
      output = undefined;
      close();
    },
  });
}
