"use server";

import { z } from "zod";
import { clientAddress } from "@/app/_server/address";
import { ensureDevice } from "@/lib/accounts/devices";
import { PASSWORD_PICTURES, PICTURES } from "@/lib/classes/entry";
import { findCard, findLesson, idSchema, joinLesson, joinWithPictures } from "@/lib/sessions";
import type { CardCodeResult, CodeResult, Joined, PicturesJoined } from "@/lib/sessions";

const typedSchema = z.string().max(40).catch("");
const nameSchema = z.object({ token: idSchema, pupilId: idSchema });
const picturesSchema = nameSchema.extend({ pictures: z.array(z.enum(PICTURES)).length(PASSWORD_PICTURES) });

export async function enterCode(input: unknown): Promise<CodeResult> {
  return findLesson(typedSchema.parse(input), {
    deviceId: await ensureDevice(),
    address: await clientAddress(),
  });
}

export async function enterCardCode(input: unknown): Promise<CardCodeResult> {
  return findCard(typedSchema.parse(input), {
    deviceId: await ensureDevice(),
    address: await clientAddress(),
  });
}

export async function tapMyPictures(input: unknown): Promise<PicturesJoined> {
  const { data } = picturesSchema.safeParse(input);
  return data ? joinWithPictures(data, await ensureDevice()) : { ok: false, problem: "unknown" };
}

export async function takeMyName(input: unknown): Promise<Joined> {
  const { data } = nameSchema.safeParse(input);
  return data
    ? joinLesson(data.token, data.pupilId, await ensureDevice())
    : { ok: false, problem: "unknown" };
}
