import { clientAddress } from "@/app/_server/address";
import { hasRoomForStream, registerStream } from "@/app/_server/open-streams";
import { subscribe } from "@/lib/live/bus";
import { PATIENCE_MS } from "../checks";

/** Open to anyone. Sends one empty event as a lesson's stream would, and stays open until the tablet has judged it. */
export async function GET(request: Request): Promise<Response> {
  if (!request.headers.get("accept")?.includes("text/event-stream")) {
    return Response.json({ problem: "This is a stream for the page at /test." }, { status: 406 });
  }
  if (!hasRoomForStream()) return Response.json({ problem: "Too many streams are open." }, { status: 503 });
  const holder = `test:${await clientAddress()}`;
  const ending = new AbortController();
  let cancelled = false;
  const end = (): void => ending.abort();

  const stream = new ReadableStream<Uint8Array>({
    start(output) {
      const timer = setTimeout(end, 2 * PATIENCE_MS);
      const endings = [registerStream(holder, end), subscribe("shutdown", end), () => clearTimeout(timer)];
      ending.signal.addEventListener("abort", () => {
        for (const release of endings) release();
        if (!cancelled) output.close();
      });
      output.enqueue(Buffer.from("data: null\n\n"));
      if (request.signal.aborted) end();
    },
    cancel() {
      cancelled = true;
      end();
    },
  });
  return new Response(stream, {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-cache, no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
