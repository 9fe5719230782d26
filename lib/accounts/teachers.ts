import { z } from "zod";
import { type Db, query } from "../db";
import { checkPassword } from "./passwords";

export interface Teacher {
  id: string;
  email: string;
  name: string;
  isAdmin: boolean;
}

/** What a sign-in cookie holds. It stops counting when the teacher's version moves on. */
export interface SignIn {
  teacherId: string;
  signInVersion: number;
}

export const TEACHER = { id: true, email: true, name: true, isAdmin: true } as const;

/** Addresses are stored and compared in this form. */
export const emailSchema = z.string().trim().toLowerCase().max(254);

export async function createTeacher(
  db: Db,
  teacher: {
    email: string;
    name: string;
    passwordHash: string | null;
    isAdmin?: boolean;
    emailVouched?: boolean;
  },
): Promise<Teacher> {
  return db.teacher.create({
    data: { ...teacher, email: emailSchema.parse(teacher.email) },
    select: TEACHER,
  });
}

export async function teacherOfSignIn({ teacherId, signInVersion }: SignIn): Promise<Teacher | null> {
  return query((db) => db.teacher.findFirst({ where: { id: teacherId, signInVersion }, select: TEACHER }));
}

/** Null for a wrong password and for an unknown address alike. */
export async function verifyTeacher(email: string, password: string): Promise<SignIn | null> {
  const teacher = await query((db) => db.teacher.findUnique({ where: { email } }));
  const isRight = await checkPassword(teacher?.passwordHash ?? null, password);
  return teacher && isRight ? { teacherId: teacher.id, signInVersion: teacher.signInVersion } : null;
}
