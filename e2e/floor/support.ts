import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
export const compat = require("@mdn/browser-compat-data");

/** The oldest browsers supported, from the list that the build compiles for. */
const FLOOR = require("../../package.json").browserslist.map((entry: string) =>
  entry.replace("ios_saf", "safari_ios").split(" "),
);

const order = (version: string) => {
  const [major, minor = 0] = version.replace("≤", "").split(".").map(Number);
  return major * 100 + minor;
};

/** Whether MDN's data says that one of the oldest browsers lacks a feature. False for one that it does not know. */
export function isTooNew(feature, { prefixed = false } = {}) {
  if (!feature?.__compat) return false;
  return FLOOR.some(
    ([browser, version]) =>
      ![feature.__compat.support[browser]]
        .flat()
        .some(
          ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) =>
            added &&
            !flags &&
            (prefixed || !(prefix || alias)) &&
            order(added) <= order(version) &&
            !(removed && order(removed) <= order(version)),
        ),
  );
}
