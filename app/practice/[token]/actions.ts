"use server";

import { z } from "zod";
import { ensureDevice } from "@/lib/accounts/devices";
import { idSchema, joinPractice, type Joined } from "@/lib/sessions";

export async function startPractice(input: unknown): Promise<Joined> {
  const { data } = z.object({ token: idSchema, asPartner: z.boolean() }).safeParse(input);
  return data
    ? joinPractice(data.token, await ensureDevice(), data.asPartner)
    : { ok: false, problem: "unknown" };
}
