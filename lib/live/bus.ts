import { EventEmitter } from "node:events";

/** Notices carry ids and nothing else: whoever hears one reads what they are allowed to see. */
export interface Notices {
  /** A class session has changed. Publish after the commit. Without a revision, every copy is stale. */
  session: { sessionId: string; revision?: number };
  /** Tablets were heard from, or (`online: false`) closed their streams. */
  presence: { deviceId: string; online: boolean };
  /** A teacher's sign-ins or classes have changed, so their streams must check again who they are. */
  access: { teacherId: string };
  /** The server is stopping, so streams must close. */
  shutdown: Record<string, never>;
}

// Next.js loads a module once for each bundle, so the one emitter lives on globalThis.
const shared = globalThis as { pipsumBus?: EventEmitter };
const emitter = (shared.pipsumBus ??= new EventEmitter().setMaxListeners(0));

export function publish<Topic extends keyof Notices>(topic: Topic, notice: Notices[Topic]): void {
  emitter.emit(topic, notice);
}

/** Returns the function that unsubscribes. */
export function subscribe<Topic extends keyof Notices>(
  topic: Topic,
  listener: (notice: Notices[Topic]) => void,
): () => void {
  emitter.on(topic, listener);
  return () => emitter.off(topic, listener);
}
