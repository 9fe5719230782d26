import path from "node:path";
import { startChild } from "../child";
import type { Cleanup } from "../cleanup";
import { ROUNDS } from "./game";
import { installPeer } from "./packages";
import { PeerPupil } from "./pupil";

/** Starts boardgame.io. The function returned brings a class to its next sum, and gives each pupil's answer to send. */
export async function startPeer(
  cleanup: Cleanup,
  store: "memory" | "files",
  tableSizes: number[],
): Promise<() => Promise<(() => Promise<void>)[]>> {
  await installPeer();
  const words = store === "files" ? [cleanup.folder()] : [];
  const { port, stop } = await startChild(path.join(import.meta.dirname, "serve.ts"), words);
  cleanup.add(stop);
  let pupils: PeerPupil[] = [];
  let rounds = 0;
  const leave = (): void => pupils.forEach(({ client }) => client.stop());
  cleanup.add(leave);

  return async () => {
    // Its file store rewrites a match's whole log at each move, so an endless match would be unfair to it.
    if (rounds++ % ROUNDS === 0) {
      leave();
      pupils = (await Promise.all(tableSizes.map((size) => PeerPupil.seatTable(port, size)))).flat();
    }
    await Promise.all(pupils.map((pupil) => pupil.playToSum()));
    return pupils.map((pupil) => () => pupil.answer());
  };
}
