import { liveResponse, NOT_FOUND } from "@/app/_server/live-response";
import { getDeskKeeper } from "@/lib/accounts/desk";
import { boardView } from "@/lib/sessions";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ sessionId: string }> },
): Promise<Response> {
  const { sessionId } = await params;
  const keeper = await getDeskKeeper(sessionId);
  if (!keeper) return NOT_FOUND();
  const { teacherId, until } = keeper;
  return liveResponse(request, sessionId, {
    look: boardView,
    gapMs: 500,
    teacherId,
    until,
    holder: `${teacherId} ${sessionId}`,
  });
}
