import type { Browser } from "./browser";

const SILENCE_MS = 60_000;

export interface Stream {
  /** Resolves when the stream ends, for whatever reason. */
  closed: Promise<void>;
  close: () => void;
}

/** Reads server-sent events. `onData` gets each one's JSON unparsed, and no heartbeats. */
export async function openStream(
  browser: Browser,
  path: string,
  onData: (json: string) => void,
): Promise<Stream> {
  const response = await browser.open(path, { headers: { accept: "text/event-stream" } });
  if (response.statusCode !== 200) {
    response.destroy();
    throw new Error(`${path} replied ${String(response.statusCode)}.`, { cause: response.statusCode });
  }
  // A stream is quiet between heartbeats, for longer than a request may take.
  response.setTimeout(SILENCE_MS);
  let unfinished = "";
  response.on("data", (chunk: string) => {
    const events = (unfinished + chunk).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      if (event.startsWith("data: {")) onData(event.slice("data: ".length));
    }
  });
  return {
    closed: new Promise((resolve) => response.on("error", () => undefined).on("close", resolve)),
    close: () => void response.destroy(),
  };
}
