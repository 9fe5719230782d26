import { getRoom } from "@/lib/sessions";
import { hasRoomForStream } from "./open-streams";
import { streamViews, type Audience } from "./view-stream";

/** A gateway may also reply 404, so a page gives up only on `refused`. */
export const NOT_FOUND = (): Response =>
  Response.json({ problem: "There is no such class session.", refused: true }, { status: 404 });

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
