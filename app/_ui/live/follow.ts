import { fetchWithin } from "./deliver";

/** The server sends a heartbeat every 5 seconds, and a snapshot as soon as the stream opens. */
const SILENCE_MS = 12_000;
const FIRST_WORD_MS = 1500;
const POLL_MS = 900;
const REOPEN_MS = 5000;
/** How often a quiet page tells the server that it is still there. */
const CALL_IN_MS = 15_000;

export interface Follower<View> {
  onView: (view: View) => void;
  onOnline: (online: boolean) => void;
  /** The server says that this browser may no longer look. */
  onRefused: () => void;
}

/** Follows a view by server-sent events, and by polling whenever the stream is silent. Returns the way to stop. */
export function follow<View>(url: string, { onView, onOnline, onRefused }: Follower<View>): () => void {
  let stream: EventSource | null = null;
  let [openedAt, heardAt, polledAt] = [-Infinity, -Infinity, performance.now()];
  let polling = false;
  let stopped = false;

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
      heardAt = performance.now();
      onOnline(true);
      const view = JSON.parse(data) as View | null;
      if (view) onView(view);
    };
    // EventSource gives up for good after any reply but 200, so reopening is done here.
    stream.onerror = close;
  }

  async function poll(): Promise<void> {
    polling = true;
    try {
      const response = await fetchWithin(`${url}?once`);
      const view = response.ok ? ((await response.json()) as View) : null;
      if (stopped) return;
      if (view) onView(view);
      if (response.status === 404) onRefused();
      onOnline(response.ok);
    } catch {
      if (!stopped) onOnline(false);
    } finally {
      polling = false;
      polledAt = performance.now();
    }
  }

  function check(): void {
    if (document.hidden) return;
    const now = performance.now();
    const flowing = now - heardAt < SILENCE_MS;
    const opening = stream !== null && now - openedAt < FIRST_WORD_MS;
    if (!polling && (flowing || opening ? now - polledAt > CALL_IN_MS : true)) void poll();
    if (!flowing && now - openedAt > (stream ? SILENCE_MS : REOPEN_MS)) open();
  }

  /** iOS drops a stream silently on sleep. A hidden tab lets go of its stream, since a browser allows only six. */
  function wake(): void {
    if (document.hidden) close();
    else {
      open();
      void poll();
    }
  }

  const listeners = new AbortController();
  document.addEventListener("visibilitychange", wake, listeners);
  addEventListener("online", wake, listeners);
  addEventListener("offline", close, listeners);
  const timer = setInterval(check, POLL_MS);
  if (!document.hidden) open();
  return () => {
    stopped = true;
    listeners.abort();
    clearInterval(timer);
    close();
  };
}
