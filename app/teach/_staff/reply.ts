import type { Messages } from "next-intl";
import { refresh } from "next/cache";
import type { z } from "zod";
import { problemOf } from "@/lib/accounts/schemas";

export type StaffProblem = keyof Messages["accounts"]["problems"];
export type Reply<Value = null> = { ok: true; value: Value } | { ok: false; problem: StaffProblem };

/** Validates an action's input and makes the change, which gives a problem or a value. The page is then redrawn. */
export async function reply<Input, Value extends object | null>(
  schema: z.ZodType<Input>,
  input: unknown,
  change: (input: Input) => Promise<StaffProblem | Value>,
  { redraw = true } = {},
): Promise<Reply<Value>> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) return { ok: false, problem: problemOf(parsed.error) };
  const outcome = await change(parsed.data);
  if (typeof outcome === "string") return { ok: false, problem: outcome };
  if (redraw) refresh();
  return { ok: true, value: outcome };
}
