import { refresh } from "next/cache";
import type { z } from "zod";
import type { Outcome, Problem } from "@/lib/classes";
import { inputProblem, type InputProblem } from "@/lib/classes/schemas";

export type Reply<Value = void> = { ok: true; value: Value } | { ok: false; problem: Problem | InputProblem };

/** Validates an action's input, makes the change, and redraws the page if it was made. */
export async function reply<Input, Value>(
  schema: z.ZodType<Input>,
  input: unknown,
  change: (input: Input) => Promise<Outcome<Value>>,
): Promise<Reply<Value>> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) return { ok: false, problem: inputProblem(parsed.error) };
  const outcome = await change(parsed.data);
  if (outcome.ok) refresh();
  return outcome;
}
