import { encode } from "next-auth/jwt";
import { cookies } from "next/headers";
import { query } from "../db";
import { secret } from "../settings";
import { accountCookie } from "./cookies";

/** Signs this browser in with no password, which only the demo may do. False if there is no such teacher. */
export async function signInAs(teacherId: string): Promise<boolean> {
  const teacher = await query((db) => db.teacher.findUnique({ where: { id: teacherId } }));
  if (!teacher) return false;
  const { name, options } = await accountCookie("teacher");
  const token = { signIn: { teacherId, signInVersion: teacher.signInVersion } };
  (await cookies()).set(name, await encode({ token, secret: secret() }), options);
  return true;
}
