const ACTION_TIMEOUT_MS = 4000;
const ROUTE_TIMEOUT_MS = 8000;

/** A tab's server actions run one at a time, so one that hangs blocks all that follow until the page reloads. */
let actionsWork = true;

/** `fetch`, given up after a while. `AbortSignal.timeout` came only with Safari 16. */
export function fetchWithin(url: string, init: RequestInit = {}): Promise<Response> {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ROUTE_TIMEOUT_MS);
  return fetch(url, { ...init, cache: "no-store", signal: controller.signal });
}

/**
 * Sends by server action and, if that hangs or belongs to another build, by the rescue route that does the same.
 * The server may get it both ways, so it must be safe to repeat. It rejects if neither gets through.
 */
export async function deliver<Result>(
  action: () => Promise<Result>,
  route: string,
  body: unknown,
): Promise<Result> {
  if (actionsWork) {
    try {
      const timeout = new Promise<never>((_, reject) =>
        setTimeout(reject, ACTION_TIMEOUT_MS, new Error("No reply")),
      );
      return await Promise.race([action(), timeout]);
    } catch (error) {
      // A TypeError is the network failing, which says nothing against the action.
      actionsWork = error instanceof TypeError;
    }
  }
  const headers = { "content-type": "application/json" };
  const response = await fetchWithin(route, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`The server replied ${response.status}.`, { cause: response.status });
  return (await response.json()) as Result;
}

/** `crypto.randomUUID` is missing on plain http. */
export function newMoveId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
