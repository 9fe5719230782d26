import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const NOT_SOURCE = /\.test\.tsx?$|(^|[\\/])testing[\\/]|\.DS_Store$/;

/**
 * A hash of the names and contents of these files and folders. Tests and dates do not count.
 * @param {string} root
 * @param {string[]} sources
 */
export function fingerprint(root, sources) {
  const hash = createHash("sha256");
  /** @param {string} name */
  function add(name) {
    const file = path.join(root, name);
    const entry = fs.statSync(file, { throwIfNoEntry: false });
    if (entry?.isDirectory()) {
      for (const child of fs.readdirSync(file).sort()) add(path.join(name, child));
    } else if (entry && !NOT_SOURCE.test(name)) {
      hash.update(`${name}\0${entry.size}\0`).update(fs.readFileSync(file));
    }
  }
  sources.forEach(add);
  return hash.digest("hex");
}

/**
 * Makes the folder `output` again unless it was made from these very sources. The stamp is written last, so
 * work that was interrupted is done again.
 * @param {{ root: string, sources: string[], output: string }} where
 * @param {() => Promise<void>} make
 */
export async function remakeIfStale({ root, sources, output }, make) {
  const stamp = path.join(root, output, "made-from");
  const now = fingerprint(root, sources);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === now) return;
  fs.rmSync(stamp, { force: true });
  await make();
  fs.writeFileSync(stamp, now);
}
