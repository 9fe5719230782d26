import { redirect } from "next/navigation";
import { holdSupplyLink } from "@/lib/accounts/supply";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ token: string }> },
): Promise<never> {
  const link = await holdSupplyLink((await params).token);
  redirect(`/supply?class=${link?.classId ?? "none"}`);
}
