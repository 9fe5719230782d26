"use server";

import { refresh } from "next/cache";
import { notFound, redirect } from "next/navigation";
import { z } from "zod";
import { requireClass } from "@/lib/accounts";
import { MOST_MOVED, moveAnswers, type MoveProblem, setExcluded } from "@/lib/reports";

const id = z.string().regex(/^[\w-]{1,64}$/);

export async function leaveOut(classId: string, sessionId: string, excluded: boolean): Promise<void> {
  await requireClass(classId);
  if (!(await setExcluded(classId, id.parse(sessionId), z.boolean().parse(excluded)))) notFound();
  refresh();
}

const moveSchema = z.object({
  sessionId: id,
  fromPupilId: id,
  toPupilId: id,
  questionIds: z.array(z.string().max(200)).max(MOST_MOVED),
});

/** Goes back to the class session's report, or returns what went wrong. */
export async function moveToPupil(classId: string, input: z.input<typeof moveSchema>): Promise<MoveProblem> {
  await requireClass(classId);
  const move = moveSchema.parse(input);
  const outcome = await moveAnswers({ ...move, classId });
  if (!outcome.ok) return outcome.problem;
  redirect(`/teach/classes/${classId}/sessions/${move.sessionId}?moved=${outcome.moved}`);
}
