import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { authOptions } from "./auth-options";

const LARGEST_BODY_BYTES = 8192;

/** Answers next-auth's own endpoints, which check a CSRF token but take a body of any size. */
export async function answerAuthRequest(
  request: NextRequest,
  context: { params: Promise<{ nextauth: string[] }> },
): Promise<Response> {
  if (request.method === "POST") {
    const length = request.headers.get("content-length");
    if (length === null) return new Response("The request must state its length.", { status: 411 });
    if (Number(length) > LARGEST_BODY_BYTES)
      return new Response("The request is too large.", { status: 413 });
  }
  try {
    return (await NextAuth(request, context, await authOptions())) as Response;
  } catch (error) {
    if (error instanceof SyntaxError) return new Response("The request is not valid JSON.", { status: 400 });
    throw error;
  }
}
