"use server";

import { redirect } from "next/navigation";
import { reply, type Reply } from "@/app/teach/_staff/reply";
import { requireClass } from "@/lib/accounts";
import { idSchema } from "@/lib/accounts/schemas";
import { deleteClass, deletePupil } from "@/lib/privacy";

export async function deleteClassAction(classId: string): Promise<Reply> {
  const { teacher } = await requireClass(classId);
  return { ok: false, problem: (await deleteClass(teacher.id, classId)) ?? redirect("/teach") };
}

export async function deletePupilAction(classId: string, input: unknown): Promise<Reply> {
  const { teacher } = await requireClass(classId);
  return reply<string, null>(
    idSchema,
    input,
    async (pupilId) =>
      (await deletePupil(teacher, classId, pupilId)) ?? redirect(`/teach/classes/${classId}/pupils`),
  );
}
