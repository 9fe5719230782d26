"use server";

import { z } from "zod";
import { ensureDevice } from "@/lib/accounts/devices";
import { idSchema, joinWithCard, type Joined } from "@/lib/sessions";

export async function showMyCard(input: unknown): Promise<Joined> {
  const { data } = z
    .object({ token: idSchema, sessionId: idSchema, asPartner: z.boolean() })
    .safeParse(input);
  return data ? joinWithCard(data, await ensureDevice()) : { ok: false, problem: "unknown" };
}
