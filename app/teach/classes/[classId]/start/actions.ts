"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { readChosenPlan } from "@/app/_server/plans";
import type { Picked } from "@/app/_ui/picker/game-picker";
import { requireClass } from "@/lib/accounts";
import { listPupils } from "@/lib/classes";
import { query } from "@/lib/db";
import { DICE_KINDS, GAME_IDS, getGame } from "@/lib/games";
import { endOfSchoolDay, schoolDay } from "@/lib/learning/school-day";
import { addDays } from "@/lib/reports";
import { defaultPlan, lastPlan, openLesson, openPractice } from "@/lib/sessions";
import { settings } from "@/lib/settings";
import { LONGEST_PRACTICE_DAYS } from "./limits";

const practiceSchema = z.object({ until: z.iso.date(), home: z.boolean() });

export async function startSession(classId: string, input: unknown, practiceInput: unknown): Promise<Picked> {
  const { timeZone } = (await requireClass(classId)).schoolClass;
  const chosen = await readChosenPlan(classId, input);
  if (!("ready" in chosen)) return chosen;
  const plan = chosen.ready;
  const pupils = await query((db) => listPupils(db, classId));
  if (pupils.length === 0 && plan.way !== "together") return { problem: "no-pupils" };
  if (plan.way !== "practice") return { go: `/board/${await openLesson(classId, plan)}` };

  const { data: practice } = practiceSchema.safeParse(practiceInput);
  const today = schoolDay(new Date(), timeZone);
  if (!practice || practice.until < today || practice.until > addDays(today, LONGEST_PRACTICE_DAYS)) {
    return { problem: "date" };
  }
  if (practice.home && !settings().publicUrl) return { problem: "no-public-address" };
  const openUntil = endOfSchoolDay(practice.until, timeZone);
  const id = await openPractice(classId, plan, { kind: practice.home ? "home" : "practice", openUntil });
  return { go: `/teach/classes/${classId}/practice/${id}` };
}

const suggestionSchema = z.object({
  gameId: z.enum(GAME_IDS),
  dice: z.enum(DICE_KINDS),
  groups: z.array(z.array(z.string())).optional(),
  tenFramesFor: z.array(z.string()).default([]),
});

/** Opens a game that a report suggests, at the class's usual table size. */
async function startSuggested(classId: string, input: unknown): Promise<Picked> {
  await requireClass(classId);
  const { data } = suggestionSchema.safeParse(input);
  if (!data) return { problem: "unreachable" };
  const { gameId, dice, groups, tenFramesFor } = data;
  const plan = defaultPlan(gameId);
  const tableSize = Math.min(
    (await lastPlan(classId))?.tableSize ?? plan.tableSize,
    getGame(gameId).maxPlayers,
  );
  const seating = groups ? { seating: "by-need", groups } : {};
  return startSession(
    classId,
    { ...plan, settings: { ...plan.settings, dice }, tableSize, tenFramesFor, ...seating },
    null,
  );
}

/** Goes to the board or, if the game cannot start, to where one is chosen. */
export async function playSuggested(classId: string, input: unknown): Promise<void> {
  const picked = await startSuggested(classId, input);
  const { data } = suggestionSchema.safeParse(input);
  redirect(
    "go" in picked ? picked.go : `/teach/classes/${classId}/start${data ? `?game=${data.gameId}` : ""}`,
  );
}
