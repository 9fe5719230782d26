import { useEffect, useState } from "react";
import type { OpenToCard } from "@/lib/sessions";

const EVERY_MS = 3000;
/** A tab left open at home must not join the next day's lesson. */
const WATCH_FOR_MS = 20 * 60_000;

/** What the card opens, kept up to date for a while as long as the page is in view. */
export function useOpen(
  token: string,
  initial: OpenToCard | null,
): { open: OpenToCard | null; watching: boolean } {
  const [open, setOpen] = useState(initial);
  const [watching, setWatching] = useState(initial !== null);
  useEffect(() => {
    if (!watching) return;
    const until = Date.now() + WATCH_FOR_MS;
    let asking = new AbortController();
    async function look(): Promise<void> {
      asking.abort();
      asking = new AbortController();
      if (Date.now() > until) {
        setWatching(false);
        return;
      }
      if (document.hidden) return;
      const reply = await fetch(`/card/${token}/open`, { signal: asking.signal });
      if (!reply.ok) return;
      const now = (await reply.json()) as OpenToCard | null;
      setOpen(now);
      if (!now) setWatching(false);
    }
    // A look that fails is simply followed by the next.
    const timer = setInterval(() => void look().catch(() => undefined), EVERY_MS);
    return () => clearInterval(timer);
  }, [token, watching]);
  return { open, watching };
}
