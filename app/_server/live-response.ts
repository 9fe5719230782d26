import { subscribe, type Notices } from "@/lib/live/bus";
import { movesUnderWay } from "@/lib/live/right-of-way";
import { getRoom, type Room } from "@/lib/sessions";
import { hasRoomForStream, registerStream } from "./open-streams";

const HEARTBEAT_MS = 3000;
/** A view can change with the time alone. */
const LOOK_AGAIN_MS = 20_000;
/** A reader this many messages behind has gone. */
const MOST_UNREAD = 50;

interface Audience {
  /** Null if they may not look. */
  look: (room: Room) => Promise<object | null> | object | null;
  /** Who is looking, for the cap on streams. */
  holder: string;
  /** A tablet is not disturbed by moves at other tables. */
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

/** A gateway may also reply 404, so a page gives up only on `refused`. */
export const NOT_FOUND = (): Response =>
  Response.json({ problem: "There is no such class session.", refused: true }, { status: 404 });

function streamViews(signal: AbortSignal, sessionId: string, audience: Audience): ReadableStream<Uint8Array> {
  const { look, holder, deviceId, gapMs = 0, everyMs, teacherId, until, onLastClose } = audience;
  const endings: (() => void)[] = [];
  let [closed, looking, stale, last] = [false, false, false, ""];
  /** The revision up to which the reader is known to be current. */
  let seen = NaN;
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

  async function catchUp(): Promise<void> {
    while (stale && !closed) {
      // Replies go first, and a burst of moves then makes one update.
      await movesUnderWay(sessionId);
      stale = false;
      const room = until && until <= new Date() ? null : await getRoom(sessionId);
      const view = room && (await look(room));
      seen = room?.revision ?? NaN;
      // Most of a table-mate's moves leave a tablet's view the same but for its revision.
      const content = JSON.stringify(gapMs > 0 ? view : { ...view, revision: 0 });
      if (!view) close();
      else if (content !== last) write(JSON.stringify(view));
      last = content;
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

  function hear({ sessionId: changed, revision, devices }: Notices["session"]): void {
    if (changed !== sessionId) return;
    // After a gap in the revisions a notice has been missed, which may have concerned this tablet.
    if (deviceId && revision === seen + 1 && devices?.includes(deviceId) === false) seen = revision;
    else refresh();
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
        subscribe("session", hear),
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

/** One audience's view of a class session: as server-sent events or, with `?once`, as plain JSON for polling. */
export async function liveResponse(
  request: Request,
  sessionId: string,
  audience: Audience,
): Promise<Response> {
  const room = await getRoom(sessionId);
  const view = room && (await audience.look(room));
  if (!view) return NOT_FOUND();
  if (new URL(request.url).searchParams.has("once")) {
    return Response.json(view, { headers: { "cache-control": "no-store" } });
  }
  if (!hasRoomForStream()) return Response.json({ problem: "Too many streams are open." }, { status: 503 });
  return new Response(streamViews(request.signal, sessionId, audience), {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-cache, no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
