import { cookies } from "next/headers";

const NAME = "pipsum-test";

/** Open to anyone. Sets a short-lived cookie that says nothing about them, and tells whether they sent it. */
export async function POST(): Promise<Response> {
  const jar = await cookies();
  const kept = jar.has(NAME);
  jar.set(NAME, "1", { httpOnly: true, sameSite: "lax", path: "/test", maxAge: 60 });
  return Response.json({ kept });
}
