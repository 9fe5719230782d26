import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { type Db, query, transaction } from "../db";
import { LONGEST_NAME, LONGEST_PASSWORD, SHORTEST_PASSWORD } from "./limits";
import { hashPassword } from "./passwords";
import { createTeacher, emailSchema } from "./teachers";

const key = "first-teacher-token";

/** The token of the link that makes the administrator: the same at each start, and null once there is a teacher. */
export function firstTeacherToken(): Promise<string | null> {
  return transaction(async (db) => {
    if ((await db.teacher.count()) > 0) return null;
    const value = randomBytes(18).toString("base64url");
    return (await db.setting.upsert({ where: { key }, create: { key, value }, update: {} })).value;
  });
}

export function hasTeachers(): Promise<boolean> {
  return query(async (db) => (await db.teacher.count()) > 0);
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

async function opens(db: Db, token: string): Promise<boolean> {
  const stored = await db.setting.findUnique({ where: { key } });
  if (!stored || !timingSafeEqual(digest(stored.value), digest(token))) return false;
  return (await db.teacher.count()) === 0;
}

export function isFirstTeacherToken(token: string): Promise<boolean> {
  return query((db) => opens(db, token));
}

const problems = z.enum([
  "link",
  "noName",
  "longName",
  "email",
  "shortPassword",
  "longPassword",
  "plainPassword",
]);
export type SignUpProblem = z.infer<typeof problems>;

const signUpSchema = z
  .object({
    token: z.string("link").max(100, "link"),
    name: z.string("noName").trim().min(1, "noName").max(LONGEST_NAME, "longName"),
    email: z.string("email").trim().max(254, "email").regex(z.regexes.html5Email, "email").pipe(emailSchema),
    password: z
      .string("shortPassword")
      .min(SHORTEST_PASSWORD, "shortPassword")
      .max(LONGEST_PASSWORD, "longPassword"),
  })
  .refine(({ name, email, password }) => !isPlain(password, [name, email]), "plainPassword");

/** What a pupil would try first: the teacher's own name or address, a run of keys, or "password". */
function isPlain(password: string, known: string[]): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}]/gu, "");
  const lower = password.toLowerCase();
  const word = letters(password);
  return (
    new Set(lower).size < 4 ||
    ["01234567890123456789", "9876543210", "qwertyuiop", "abcdefghijklmnopqrstuvwxyz"].some((run) =>
      run.includes(lower),
    ) ||
    (word !== "" && [...known, "password", "pipsum", "teacher", "qwerty"].map(letters).includes(word))
  );
}

/** Makes the administrator and spends the link. Returns what is wrong, or null. */
export async function signUpFirstTeacher(input: unknown): Promise<SignUpProblem | null> {
  const { data, error } = signUpSchema.safeParse(input);
  if (error) return problems.catch("link").parse(error.issues[0]?.message);
  const { token, name, email, password } = data;
  // Checked before hashing too, so that a stranger cannot keep the server busy.
  if (!(await isFirstTeacherToken(token))) return "link";
  const passwordHash = await hashPassword(password);
  return transaction(async (db) => {
    if (!(await opens(db, token))) return "link";
    await db.setting.delete({ where: { key } });
    await createTeacher(db, { name, email, passwordHash, isAdmin: true });
    return null;
  });
}
