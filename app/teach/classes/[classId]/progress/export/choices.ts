/** "answers" is every kind of question in the report's scope, and "listed" is just what a list of answers shows. */
export const CONTENTS = ["pupils", "weeks", "skills", "answers", "listed"] as const;
export const FORMATS = ["xlsx", "csv", "csv-semicolons"] as const;

export type Contents = (typeof CONTENTS)[number];
