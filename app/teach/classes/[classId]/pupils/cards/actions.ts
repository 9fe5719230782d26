"use server";

import { z } from "zod";
import { requireClass } from "@/lib/accounts";
import { setEntry } from "@/lib/classes";
import { ENTRIES } from "@/lib/classes/entry";
import { idSchema } from "@/lib/classes/schemas";
import { issueCards, revokeCard } from "@/lib/sessions";
import { reply, type Reply } from "../../../_forms/reply";

export async function issueCardsAction(classId: string): Promise<Reply> {
  await requireClass(classId);
  return reply(idSchema, classId, issueCards);
}

export async function revokeCardAction(classId: string, input: unknown): Promise<Reply> {
  await requireClass(classId);
  return reply(idSchema, input, (pupilId) => revokeCard(classId, pupilId));
}

/** Any card that the pupil had stops working. */
export async function reissueCardAction(classId: string, input: unknown): Promise<Reply> {
  await requireClass(classId);
  return reply(idSchema, input, async (pupilId) => {
    const revoked = await revokeCard(classId, pupilId);
    return revoked.ok ? issueCards(classId, pupilId) : revoked;
  });
}

export async function setEntryAction(classId: string, input: unknown): Promise<Reply> {
  await requireClass(classId);
  return reply(z.enum(ENTRIES), input, async (entry) => {
    const issued = entry === "names" ? null : await issueCards(classId);
    return issued?.ok === false ? issued : setEntry(classId, entry);
  });
}
