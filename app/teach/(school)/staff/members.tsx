"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { StaffMember } from "@/lib/accounts/staff";
import { Badge, Row } from "../../_staff/section";
import { MemberDialog } from "./member-dialog";

export function Members({ staff, adminId }: { staff: StaffMember[]; adminId: string }): ReactNode {
  const t = useTranslations("staff.member");
  const [openId, setOpenId] = useState<string>();
  const open = staff.find(({ id }) => id === openId);
  return (
    <>
      <ul className="-mb-2">
        {staff.map(({ id, name, email, isAdmin, emailVouched, classes }) => (
          <Row
            key={id}
            action={
              id !== adminId && (
                <button
                  aria-label={t("manageNamed", { name })}
                  className="button-quiet"
                  onClick={() => setOpenId(id)}
                >
                  {t("manage")}
                </button>
              )
            }
          >
            <p className="flex flex-wrap items-center gap-x-2">
              <bdi className="min-w-0 font-bold">{name}</bdi>
              {id === adminId && <Badge>{t("you")}</Badge>}
              {isAdmin && <Badge>{t("admin")}</Badge>}
              {!emailVouched && <Badge>{t("unvouched")}</Badge>}
            </p>
            <p className="text-sm text-muted">
              {email} · <bdi>{classes.map((taught) => taught.name).join(", ") || t("noClasses")}</bdi>
            </p>
          </Row>
        ))}
      </ul>
      {open && (
        <MemberDialog member={open} staff={staff} adminId={adminId} onClose={() => setOpenId(undefined)} />
      )}
    </>
  );
}
