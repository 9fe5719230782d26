import { boston } from "./boston";

/** Totals build up; the first to the target wins. */
export const targetScore = boston({ id: "boston-target", scorings: ["target"], ages: [7, 9], minutes: 12 });
