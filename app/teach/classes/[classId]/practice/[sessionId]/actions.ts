"use server";

import { refresh } from "next/cache";
import { requireClass } from "@/lib/accounts";
import { getRoom, giveCommand, idSchema } from "@/lib/sessions";

export async function closePractice(classId: string, sessionId: string): Promise<void> {
  await requireClass(classId);
  const room = idSchema.safeParse(sessionId).success ? await getRoom(sessionId) : null;
  if (room?.classId === classId) await giveCommand(room.id, { type: "end" });
  refresh();
}
