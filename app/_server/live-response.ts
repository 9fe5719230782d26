import type { LiveReply } from "@/lib/sessions";

export function liveResponse(reply: LiveReply, { signal }: Request): Response {
  const { status, headers } = reply;
  if ("body" in reply) return new Response(reply.body, { status, headers });
  let [stop, isCancelled] = [(): void => undefined, false];
  const source: UnderlyingDefaultSource<Uint8Array> = {
    start(output) {
      stop = reply.follow({
        write: (text) => output.enqueue(Buffer.from(text)),
        unreadBytes: () => -(output.desiredSize ?? 0),
        end: () => isCancelled || output.close(),
      });
      signal.addEventListener("abort", stop);
      if (signal.aborted) stop();
    },
    cancel() {
      isCancelled = true;
      stop();
    },
  };
  const body = new ReadableStream(source, new ByteLengthQueuingStrategy({ highWaterMark: 0 }));
  return new Response(body, { status, headers });
}
