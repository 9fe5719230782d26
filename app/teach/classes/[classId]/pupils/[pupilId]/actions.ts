"use server";

import { refresh } from "next/cache";
import { notFound } from "next/navigation";
import { z } from "zod";
import { requireClass } from "@/lib/accounts";
import { setSupports } from "@/lib/classes";
import { type Support, SUPPORTS } from "@/lib/learning/supports";

const supportsSchema = z.array(z.enum(SUPPORTS)).max(SUPPORTS.length);

export async function takeSuggestion(classId: string, pupilId: string, supports: Support[]): Promise<void> {
  await requireClass(classId);
  const outcome = await setSupports(
    classId,
    z.string().max(64).parse(pupilId),
    supportsSchema.parse(supports),
  );
  if (!outcome.ok) notFound();
  refresh();
}
