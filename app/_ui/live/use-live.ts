import { useCallback, useEffect, useRef, useState } from "react";
import { follow } from "./follow";

export interface Live<View> {
  view: View;
  online: boolean;
  refused: boolean;
  /** Takes a view that came in the reply to an action. */
  accept: (view: View) => void;
}

/** Keeps a class session's view current until it ends. Views can overtake each other, so an older one is dropped. */
export function useLive<View extends { revision: number; state: string }>(
  url: string,
  initial: View,
): Live<View> {
  const [view, setView] = useState(initial);
  const [online, setOnline] = useState(true);
  const [refused, setRefused] = useState(false);
  const repliedAt = useRef(-Infinity);
  const onView = useCallback(
    (next: View) => setView((old) => (next.revision >= old.revision ? next : old)),
    [],
  );
  const accept = useCallback(
    (next: View) => {
      repliedAt.current = performance.now();
      onView(next);
    },
    [onView],
  );
  const over = refused || view.state === "ended";
  useEffect(() => {
    if (over) return;
    const onRefused = (): void => setRefused(true);
    return follow(url, { onView, onOnline: setOnline, onRefused, repliedAt: () => repliedAt.current });
  }, [url, over, onView]);
  return { view, online: online || over, refused, accept };
}
