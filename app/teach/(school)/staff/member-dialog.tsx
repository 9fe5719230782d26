import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { RESET_HOURS } from "@/lib/accounts/limits";
import type { StaffMember } from "@/lib/accounts/staff";
import { ActionButton } from "../../_staff/action-button";
import { LinkBox } from "../../_staff/link-box";
import { StaffForm } from "../../_staff/staff-form";
import { Tick } from "../../classes/_forms/tick";
import { removeTeacherAction, resetLinkAction, setAdminAction } from "./actions";

function Part({ title, note, children }: { title: string; note: string; children: ReactNode }): ReactNode {
  return (
    <div className="mt-4 grid grid-cols-1 gap-2 border-t border-line pt-3">
      <div>
        <h3 className="font-bold">{title}</h3>
        <p className="text-sm text-muted">{note}</p>
      </div>
      {children}
    </div>
  );
}

export function MemberDialog({
  member,
  staff,
  adminId,
  onClose,
}: {
  member: StaffMember;
  staff: StaffMember[];
  adminId: string;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations("staff.member");
  const format = useFormatter();
  const [url, setUrl] = useState<string>();
  const { id: teacherId, name, isAdmin } = member;
  const alone = member.classes.filter(({ isShared }) => !isShared).map((taught) => taught.name);
  return (
    <Dialog title={<bdi>{name}</bdi>} onClose={onClose} className="w-[36em] break-words">
      <Part title={t("reset")} note={t("resetNote", { hours: RESET_HOURS })}>
        {url ? (
          <LinkBox label={t("resetLink", { name })} url={url} />
        ) : (
          <StaffForm send={() => resetLinkAction(teacherId)} onDone={(link) => setUrl(link.url)}>
            <button className="button-quiet">{t("resetButton")}</button>
          </StaffForm>
        )}
      </Part>
      <Part title={t("admin")} note={t("adminNote")}>
        <ActionButton action={() => setAdminAction({ teacherId, isAdmin: !isAdmin })}>
          {t(isAdmin ? "unmakeAdmin" : "makeAdmin")}
        </ActionButton>
      </Part>
      <Part title={t("remove")} note={t("removeNote")}>
        <StaffForm
          send={(data) => removeTeacherAction({ teacherId, heirId: data.get("heir") })}
          onDone={onClose}
          className="grid grid-cols-1 gap-2"
        >
          {alone.length > 0 && (
            <Field label={t("heir", { classes: format.list(alone) })}>
              <select name="heir" defaultValue={adminId} className="input">
                {staff
                  .filter(({ id }) => id !== teacherId)
                  .map((heir) => (
                    <option key={heir.id} value={heir.id}>{`${heir.name} (${heir.email})`}</option>
                  ))}
              </select>
            </Field>
          )}
          <Tick required>{t("removeSure", { name })}</Tick>
          <button className="button-danger justify-self-start">{t("removeButton")}</button>
        </StaffForm>
      </Part>
    </Dialog>
  );
}
