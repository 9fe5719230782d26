import { query } from "@/lib/db";

export const dynamic = "force-dynamic";

const headers = { "Cache-Control": "no-store" };

export async function GET(): Promise<Response> {
  try {
    await query((db) => db.setting.count());
    return Response.json({ status: "ok" }, { headers });
  } catch (error) {
    console.error(error);
    return Response.json({ status: "The database is not answering." }, { status: 503, headers });
  }
}
