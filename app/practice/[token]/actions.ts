"use server";

import { redirect } from "next/navigation";
import { ensureDevice } from "@/lib/accounts/devices";
import { idSchema, joinPractice } from "@/lib/sessions";

export async function startPractice(form: FormData): Promise<void> {
  const { data: token = "unknown" } = idSchema.safeParse(form.get("token"));
  const joined = await joinPractice(token, await ensureDevice(), form.has("partner"));
  redirect(joined.ok ? `/play/${joined.sessionId}` : `/practice/${token}`);
}
