/** Set by the language switch. */
export const LANGUAGE_COOKIE = "pipsum-language";

/** A class's link to a page that has no class, such as a paper game, carries its language in this parameter. */
export const LANGUAGE_PARAMETER = "lang";

/** Our server writes each request's path and query here, since Next.js does not tell a layout where it is. */
export const ADDRESS_HEADER = "x-pipsum-address";
