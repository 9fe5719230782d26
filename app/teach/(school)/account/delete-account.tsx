import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { Link } from "@/app/_ui/link";
import { query } from "@/lib/db";
import { classesOnlyOf } from "@/lib/privacy";
import { Confirm } from "../../_staff/confirm";
import { Section } from "../../_staff/section";
import { deleteAccountAction } from "./actions";
import { PresentPassword } from "./present-password";

export async function DeleteAccount({
  teacherId,
  hasPassword,
}: {
  teacherId: string;
  hasPassword: boolean;
}): Promise<ReactNode> {
  const t = await getTranslations("staff.account");
  const classes = await query((db) => classesOnlyOf(db, teacherId));
  const classIds = classes.map(({ id }) => id);
  return (
    <Section title={t("delete")} note={t("deleteNote")}>
      <Confirm
        words={{
          open: t("deleteOpen"),
          title: t("deleteTitle"),
          sure: t("deleteSure", { classes: classes.length }),
          act: t("delete"),
        }}
        action={deleteAccountAction.bind(null, classIds)}
      >
        <p>{t(classes.length > 0 ? "deleteClasses" : "deleteNote")}</p>
        <ul className="list-disc ps-6 empty:hidden">
          {classes.map(({ id, name }) => (
            <li key={id} className="py-1">
              <Link href={`/teach/classes/${id}/settings`} prefetch={false} className="link">
                <bdi>{name}</bdi>
              </Link>
            </li>
          ))}
        </ul>
        {hasPassword ? (
          <PresentPassword />
        ) : (
          <Field label={t("typeEmail")}>
            <input name="proof" type="email" autoComplete="off" required className="input" />
          </Field>
        )}
      </Confirm>
    </Section>
  );
}
