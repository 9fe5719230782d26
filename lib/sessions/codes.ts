import { query, Throttle } from "../db";

export type CodeResult =
  { ok: true; joinToken: string } | { ok: false; problem: "not-six" | "no-such-code" | "wait" };

const WINDOW_SECONDS = 30;
const byDevice = new Throttle("code-device", 8, WINDOW_SECONDS);
/** Room for a whole class to mistype twice at once. */
const byAddress = new Throttle("code-address", 90, WINDOW_SECONDS);

/**
 * Finds the lesson for a typed code. A school shares one address, so a device that has joined before is held only
 * to its own allowance of wrong codes, and a QR code is never held up at all.
 */
export async function findLesson(
  typed: string,
  from: { deviceId: string; address: string },
): Promise<CodeResult> {
  const code = typed.normalize("NFKC").replace(/[\s\p{Pd}.]/gu, "");
  if (!/^\d{6}$/.test(code)) return { ok: false, problem: "not-six" };
  const [isKnown, lesson] = await query(async (db) => [
    (await db.device.count({ where: { id: from.deviceId } })) > 0,
    await db.classSession.findFirst({
      where: { code, openUntil: { gt: new Date() } },
      select: { joinToken: true },
    }),
  ]);
  const allowances: [Throttle, string][] = [[byDevice, from.deviceId]];
  if (!isKnown) allowances.push([byAddress, from.address]);
  // Spent first and refunded if right, so that guesses sent all at once count too. A device that has run out of
  // its own allowance spends no more of the school's.
  for (const [limiter, key] of allowances) {
    const { consumedPoints } = await limiter.penalty(key);
    if (consumedPoints > limiter.points) return { ok: false, problem: "wait" };
  }
  if (!lesson) return { ok: false, problem: "no-such-code" };
  for (const [limiter, key] of allowances) await limiter.reward(key);
  return { ok: true, joinToken: lesson.joinToken };
}
