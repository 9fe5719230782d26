import { liveResponse, NOT_FOUND } from "@/app/_server/live-response";
import { getDevice } from "@/lib/accounts/devices";
import { hear, tabletView } from "@/lib/sessions";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ sessionId: string }> },
): Promise<Response> {
  const deviceId = await getDevice();
  if (!deviceId) return NOT_FOUND();
  const response = await liveResponse(request, (await params).sessionId, {
    look: (room) => tabletView(room, deviceId),
    holder: deviceId,
    deviceId,
    onLastClose: () => hear(deviceId, false),
  });
  if (response.ok) hear(deviceId);
  return response;
}
