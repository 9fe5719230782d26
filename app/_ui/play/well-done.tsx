import type { ReactNode } from "react";
import { Icon } from "../icon";
import { usePlaying } from "./context";

/** A short, calm sign that an answer was right. */
export function WellDone(): ReactNode {
  if (!usePlaying().sent?.right) return null;
  return (
    <span className="absolute end-[0.4em] top-0 grid size-[3.6em] animate-pop place-items-center rounded-full bg-mint text-felt-dark">
      <Icon name="tick" className="size-[2.2em]" />
    </span>
  );
}
