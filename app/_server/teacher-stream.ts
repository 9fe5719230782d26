import { getDeskKeeper, type DeskKeeper } from "@/lib/accounts/desk";
import type { Room } from "@/lib/sessions";
import { liveResponse, NOT_FOUND } from "./live-response";
import type { Audience } from "./view-stream";

/** The route of the board's or the desk's live view, for whoever may keep that class session's desk. */
export function teacherStream(
  look: (room: Room, keeper: DeskKeeper) => ReturnType<Audience["look"]>,
  pace: Pick<Audience, "gapMs" | "everyMs">,
): (request: Request, context: { params: Promise<{ sessionId: string }> }) => Promise<Response> {
  return async (request, { params }) => {
    const { sessionId } = await params;
    const keeper = await getDeskKeeper(sessionId);
    if (!keeper) return NOT_FOUND();
    const { teacherId, until } = keeper;
    const holder = `${teacherId} ${sessionId}`;
    return liveResponse(request, sessionId, {
      ...pace,
      look: (room) => look(room, keeper),
      teacherId,
      until,
      holder,
    });
  };
}
