/** Set by the language switch. */
export const LANGUAGE_COOKIE = "pipsum-language";

/** A class's link to a page that has no class, such as a paper game, carries its language in this parameter. */
export const LANGUAGE_PARAMETER = "lang";
