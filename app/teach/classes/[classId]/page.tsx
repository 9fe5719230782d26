import { redirect } from "next/navigation";
import { requireClass } from "@/lib/accounts";

export default async function ClassPage({
  params,
}: {
  params: Promise<{ classId: string }>;
}): Promise<never> {
  const { schoolClass } = await requireClass((await params).classId);
  redirect(`/teach/classes/${schoolClass.id}/progress`);
}
