import { liveResponse, NOT_FOUND } from "@/app/_server/live-response";
import { deskWithAccuracy } from "@/app/_server/teacher-views";
import { getDeskKeeper } from "@/lib/accounts/desk";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ sessionId: string }> },
): Promise<Response> {
  const { sessionId } = await params;
  const keeper = await getDeskKeeper(sessionId);
  if (!keeper) return NOT_FOUND();
  const { teacherId, until } = keeper;
  return liveResponse(request, sessionId, {
    look: (room) => deskWithAccuracy(room, keeper),
    gapMs: 2000,
    everyMs: 2000,
    teacherId,
    until,
    holder: `${teacherId} ${sessionId}`,
  });
}
