import { query } from "../db";
import { issueResetLink } from "./new-password";
import { emailSchema } from "./teachers";

export type Rescue =
  | { token: string; email: string; madeAdmin: boolean }
  | { problem: "noTeachers" }
  | { problem: "unknown" | "whom"; admins: string[] };

/** For whoever runs the server. With no address it picks the only administrator. */
export async function rescue(email: string | undefined): Promise<Rescue> {
  const staff = await query((db) => db.teacher.findMany({ orderBy: { email: "asc" } }));
  if (staff.length === 0) return { problem: "noTeachers" };
  const admins = staff.filter(({ isAdmin }) => isAdmin);
  const wanted = emailSchema.safeParse(email).data;
  const [teacher, another] = email === undefined ? admins : staff.filter((member) => member.email === wanted);
  const token = teacher && !another && (await issueResetLink(teacher.id));
  if (!token)
    return { problem: email === undefined ? "whom" : "unknown", admins: admins.map((admin) => admin.email) };
  // Restoring an old backup can leave a school whose administrators have all since been deleted.
  const madeAdmin = admins.length === 0;
  if (madeAdmin)
    await query((db) => db.teacher.update({ where: { id: teacher.id }, data: { isAdmin: true } }));
  return { token, email: teacher.email, madeAdmin };
}
