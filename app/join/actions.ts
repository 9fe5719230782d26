"use server";

import { z } from "zod";
import { clientAddress } from "@/app/_server/address";
import { ensureDevice } from "@/lib/accounts/devices";
import { findLesson, idSchema, joinLesson, type CodeResult, type Joined } from "@/lib/sessions";

export async function enterCode(input: unknown): Promise<CodeResult> {
  const { data: code = "" } = z.string().max(40).safeParse(input);
  return findLesson(code, { deviceId: await ensureDevice(), address: await clientAddress() });
}

export async function takeMyName(input: unknown): Promise<Joined> {
  const { data } = z.object({ token: idSchema, pupilId: idSchema }).safeParse(input);
  return data
    ? joinLesson(data.token, data.pupilId, await ensureDevice())
    : { ok: false, problem: "unknown" };
}
