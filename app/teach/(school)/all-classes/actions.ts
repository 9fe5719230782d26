"use server";

import { z } from "zod";
import { requireAdmin } from "@/lib/accounts";
import { addTeacher, removeFromClass } from "@/lib/accounts/class-teachers";
import { idSchema, newEmailSchema } from "@/lib/accounts/schemas";
import { reply, type Reply } from "../../_staff/reply";

export async function assignTeacherAction(input: unknown): Promise<Reply> {
  await requireAdmin();
  return reply(z.object({ classId: idSchema, email: newEmailSchema }), input, ({ classId, email }) =>
    addTeacher(classId, email),
  );
}

export async function unassignTeacherAction(input: unknown): Promise<Reply> {
  await requireAdmin();
  return reply(z.object({ classId: idSchema, teacherId: idSchema }), input, ({ classId, teacherId }) =>
    removeFromClass(classId, teacherId),
  );
}
