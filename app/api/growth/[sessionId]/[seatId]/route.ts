import { NOT_FOUND } from "@/app/_server/live-response";
import { getDevice } from "@/lib/accounts/devices";
import { pupilGrowth } from "@/lib/reports";
import { getRoom, seatsOn } from "@/lib/sessions";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ sessionId: string; seatId: string }> },
): Promise<Response> {
  const { sessionId, seatId } = await params;
  const deviceId = await getDevice();
  const room = deviceId && (await getRoom(sessionId));
  const seat = room && seatsOn(room, deviceId).find(({ id }) => id === seatId);
  if (!seat) return NOT_FOUND();
  return Response.json(await pupilGrowth(seat.pupilId, sessionId), {
    headers: { "cache-control": "no-store" },
  });
}
