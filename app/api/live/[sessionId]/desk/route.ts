import { teacherStream } from "@/app/_server/teacher-stream";
import { deskWithAccuracy } from "@/app/_server/teacher-views";

export const GET = teacherStream(deskWithAccuracy, { gapMs: 2000, everyMs: 2000 });
