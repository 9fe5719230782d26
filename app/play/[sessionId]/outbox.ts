import { deliver } from "@/app/_ui/live/deliver";
import type { MoveMessage, MoveResult } from "@/lib/sessions";
import { move } from "./actions";

const KEY = "pipsum-outbox";
const RETRY_MS = 1000;

/** Why a move is still in the outbox. */
export type Trouble = "network" | "server";

function read(): MoveMessage[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return Array.isArray(stored) ? (stored as MoveMessage[]) : [];
  } catch {
    return [];
  }
}

function write(messages: MoveMessage[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(messages));
  } catch {
    // Storage is blocked or full. The move is still sent, but would not outlive a reload.
  }
}

/** Moves that were made before this page loaded, and never acknowledged. */
export const unsent = read;

/** Keeps a move on the tablet, and sends it again and again until the server has answered. */
export async function post(message: MoveMessage, onTrouble: (trouble: Trouble) => void): Promise<MoveResult> {
  const others = (): MoveMessage[] => read().filter(({ id }) => id !== message.id);
  write([...others(), message]);
  for (;;) {
    try {
      const result = await deliver(() => move(message), "/api/move", message);
      write(others());
      return result;
    } catch (error) {
      onTrouble(error instanceof Error && error.cause === 500 ? "server" : "network");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));
    }
  }
}
