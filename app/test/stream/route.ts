import { clientAddress } from "@/app/_server/address";
import { liveResponse } from "@/app/_server/live-response";
import { trialReply } from "@/lib/sessions";
import { PATIENCE_MS } from "../checks";

/** Open to anyone. It stays open until the tablet has judged it. */
export async function GET(request: Request): Promise<Response> {
  if (!request.headers.get("accept")?.includes("text/event-stream")) {
    return Response.json({ problem: "This is a stream for the page at /test." }, { status: 406 });
  }
  return liveResponse(trialReply(`test:${await clientAddress()}`, 2 * PATIENCE_MS), request);
}
