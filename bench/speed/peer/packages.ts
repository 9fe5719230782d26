import { createRequire } from "node:module";
import { run, step } from "../../../scripts/run.js";
import { remakeIfStale } from "../../../scripts/stamp.js";

/** Loads from this folder's own node_modules. The few types used are written out, so tsc needs none installed. */
export const loadPackage: (name: string) => unknown = createRequire(import.meta.url);

/** node-persist is pinned at 3.1.0: later releases queue each write for up to a second, which is unfair to the peer. */
export function installPeer(): Promise<void> {
  const root = import.meta.dirname;
  const words = ["ci", "--prefix", "bench/speed/peer", "--ignore-scripts", "--no-audit", "--no-fund"];
  return remakeIfStale({ root, sources: ["package-lock.json"], output: "node_modules" }, () =>
    step("Installing boardgame.io", "under a minute", () =>
      run("boardgame.io could not be installed.", "npm", words),
    ),
  );
}
