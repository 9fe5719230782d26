const TICK_MS = 500;
/** A timer this late means that the device was asleep. */
const ASLEEP_MS = 4000;

/** Calls back whenever connections may have died unnoticed: the page is shown again, or the network has changed. */
export function onWake(callback: () => void, signal: AbortSignal): void {
  let tickedAt = Date.now();
  function wake(): void {
    tickedAt = Date.now();
    if (!document.hidden) callback();
  }
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  // A laptop that is shut and opened sends no event.
  const timer = setInterval(() => {
    if (Date.now() - tickedAt > ASLEEP_MS) wake();
    tickedAt = Date.now();
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
