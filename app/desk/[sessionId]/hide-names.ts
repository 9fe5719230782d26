/** A cookie, so that the server knows too: a mirrored desk must not flash the names when it reloads. */
export const HIDE_NAMES_COOKIE = "pipsum-hide-names";

export function rememberHidden(hidden: boolean): void {
  document.cookie = `${HIDE_NAMES_COOKIE}=${hidden}; path=/desk; max-age=86400; samesite=lax`;
}
