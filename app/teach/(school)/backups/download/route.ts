import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { redirect } from "next/navigation";
import { requireAdmin } from "@/lib/accounts";
import { backUpAside } from "@/lib/db/backups";
import { log } from "@/lib/log";
import { recordExport } from "@/lib/privacy";

/** A fresh backup, which is not kept on the server. */
export async function GET(): Promise<Response> {
  const admin = await requireAdmin();
  const outcome = await backUpAside("download");
  if (!outcome.ok) {
    log.error("backup-failed", { problem: outcome.problem });
    redirect("/teach/backups?failed");
  }
  const { file } = outcome;
  try {
    await recordExport({ action: "exportBackup", by: admin.id });
    const handle = await fs.promises.open(/* turbopackIgnore: true */ file);
    const headers = {
      "Content-Type": "application/vnd.sqlite3",
      "Content-Disposition": `attachment; filename="${path.basename(file).replace("-download", "")}"`,
      "Content-Length": String((await handle.stat()).size),
      "Cache-Control": "private, no-store",
    };
    return new Response(Readable.toWeb(handle.createReadStream()) as ReadableStream, { headers });
  } finally {
    // An open file can still be read once its name has gone.
    fs.rmSync(file, { force: true });
  }
}
