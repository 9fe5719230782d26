import { jsonRoute } from "@/app/_server/json-route";
import { takeCommand } from "@/app/_server/teacher-views";

/** The rescue route for the board and the desk, when their server action hangs or belongs to another build. */
export const POST = jsonRoute(takeCommand);
