import { request } from "./request";
import { onWake } from "./wake";

const TICK_MS = 200;
/** The server sends a snapshot as soon as a stream opens. One that comes later has been held up by a proxy. */
const FIRST_WORD_MS = 1200;
/** The server sends a heartbeat every 3 seconds. */
const SILENCE_MS = 7000;
const REOPEN_MS = 8000;
const POLL_MS = 700;
/** How often a quiet page tells the server that it is still there. */
const CALL_IN_MS = 15_000;
/** How long a poll may go unanswered before another is sent beside it. */
const OVERDUE_MS = 2000;
/** On waking, each of the browser's six connections may be dead, and each swallows one request. */
const POLLS_ON_WAKING = 6;
/** This leaves connections for the stream, a hung action and a move. */
const MOST_POLLS = 3;
/** A shorter gap is not worth a sign. */
const OFFLINE_AFTER_MS = 2000;

export interface Follower<View> {
  onView: (view: View) => void;
  onOnline: (online: boolean) => void;
  /** The server says that this browser may no longer look. */
  onRefused: () => void;
  /** When the page last had a reply to something that it sent, which does as well as calling in. */
  repliedAt: () => number;
}

/** Follows a view by server-sent events, and by polling whenever the stream is silent. Returns the way to stop. */
export function follow<View>(
  url: string,
  { onView, onOnline, onRefused, repliedAt }: Follower<View>,
): () => void {
  const following = new AbortController();
  /** Those that are unanswered, oldest first. */
  let polls: AbortController[] = [];
  let stream: EventSource | null = null;
  let [openedAt, heardAt, polledAt] = [-Infinity, -Infinity, performance.now()];
  let unansweredSince: number | null = null;
  let hurried = 0;
  // Once shown, this holds for later streams too. A busy server is otherwise polled by everyone when it restarts.
  let prompt = false;

  function reached(): void {
    unansweredSince = null;
    hurried = 0;
    onOnline(true);
  }

  function close(): void {
    stream?.close();
    stream = null;
    heardAt = -Infinity;
  }

  function open(): void {
    close();
    openedAt = performance.now();
    stream = new EventSource(url);
    stream.onmessage = ({ data }: MessageEvent<string>) => {
      prompt ||= performance.now() - openedAt < FIRST_WORD_MS;
      if (prompt) heardAt = performance.now();
      reached();
      const view = JSON.parse(data) as View | null;
      if (view) onView(view);
    };
    // EventSource gives up for good after any reply but 200, so reopening is done here.
    stream.onerror = close;
  }

  function dropPolls(keep: number): void {
    while (polls.length > keep) polls.shift()?.abort();
  }

  async function poll(): Promise<void> {
    const controller = new AbortController();
    dropPolls(MOST_POLLS - 1);
    polls.push(controller);
    polledAt = performance.now();
    unansweredSince ??= polledAt;
    const reply = await request(`${url}?once`, { controller }).catch(() => null);
    if (controller.signal.aborted && !polls.includes(controller)) return;
    if (reply?.status === 200 && typeof reply.body.revision === "number") {
      // Those that it has overtaken have hung.
      dropPolls(polls.length - polls.indexOf(controller));
      reached();
      onView(reply.body as View);
    } else if (reply?.body.refused === true) onRefused();
    polls = polls.filter((other) => other !== controller);
  }

  function check(): void {
    if (document.hidden) return;
    const now = performance.now();
    const flowing = now - heardAt < SILENCE_MS;
    const opening = stream !== null && now - openedAt < FIRST_WORD_MS;
    const gap = flowing || opening ? CALL_IN_MS : polls.length > 0 ? OVERDUE_MS : POLL_MS;
    const since = flowing ? Math.max(polledAt, repliedAt()) : polledAt;
    if (hurried > 0 || now - since > gap) void poll();
    hurried = Math.max(0, hurried - 1);
    if (!flowing && now - openedAt > REOPEN_MS) open();
    if (!flowing && now - (unansweredSince ?? now) > OFFLINE_AFTER_MS) onOnline(false);
  }

  function wake(): void {
    dropPolls(0);
    prompt = false;
    open();
    unansweredSince = null;
    hurried = POLLS_ON_WAKING;
    check();
  }

  const { signal } = following;
  onWake(wake, signal);
  // A hidden tab lets go of its stream, since a browser allows only six.
  document.addEventListener("visibilitychange", () => document.hidden && close(), { signal });
  addEventListener("offline", close, { signal });
  const timer = setInterval(check, TICK_MS);
  if (!document.hidden) open();
  return () => {
    following.abort();
    clearInterval(timer);
    dropPolls(0);
    close();
  };
}
