import { teacherStream } from "@/app/_server/teacher-stream";
import { boardView } from "@/lib/sessions";

export const GET = teacherStream(boardView, { gapMs: 1000 });
