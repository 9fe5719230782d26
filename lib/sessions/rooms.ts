import { runPrepared, snapshot, transaction, type Db } from "../db";
import { sql } from "../db/sql";
import { deliver, publish, subscribe } from "../live/bus";
import { devicesAffected } from "./affected";
import { beginChange, finishChange, type Change } from "./change";
import { isBehind } from "./revisions";
import { loadRoom, type Room } from "./room";

type Work<T> = (change: Change) => T | Promise<T>;

interface Job {
  work: Work<unknown>;
  mover: string | undefined;
  resolve: (value: unknown) => void;
  reject: (error: unknown) => void;
}

/** This server's copy of one class session, and the changes that wait their turn. */
interface Held {
  room: Room | null;
  loading: Promise<Room | null> | null;
  usedAt: number;
  queue: Job[];
  busy: boolean;
}

const FORGET_AFTER_MS = 5 * 60_000;

function holdRooms(): Map<string, Held> {
  const rooms = new Map<string, Held>();
  subscribe("session", ({ sessionId, revision = Infinity }) => {
    const held = rooms.get(sessionId);
    if (held && revision > (held.room?.revision ?? -1)) Object.assign(held, { room: null, loading: null });
  });
  subscribe("resync", () => {
    for (const sessionId of [...rooms.keys()]) deliver("session", { sessionId });
  });
  return rooms;
}

// Next.js loads a module once for each bundle, so the one set of copies lives on globalThis.
const shared = globalThis as { pipsumRooms?: Map<string, Held> };
const rooms = (shared.pipsumRooms ??= holdRooms());

function hold(sessionId: string): Held {
  const held = rooms.get(sessionId) ?? { room: null, loading: null, usedAt: 0, queue: [], busy: false };
  held.usedAt = Date.now();
  rooms.set(sessionId, held);
  return held;
}

async function copyOf(sessionId: string): Promise<Room | null> {
  const held = hold(sessionId);
  if (held.room) return held.room;
  const loading = (held.loading ??= snapshot((db) => loadRoom(db, sessionId)));
  try {
    const room = await loading;
    // A notice that came meanwhile has cleared `loading`, since what was read may already be stale.
    if (held.loading === loading) held.room = room;
    return room;
  } finally {
    if (held.loading === loading) held.loading = null;
    if (!held.room && !held.busy && !held.loading) rooms.delete(sessionId);
  }
}

/** The class session as last committed, on any server. It is loaded only when the copy is missing or stale. */
export async function getRoom(sessionId: string): Promise<Room | null> {
  const room = await copyOf(sessionId);
  return room && (await isBehind(room)) ? copyOf(sessionId) : room;
}

/** Forgets the rooms that nobody has asked for lately, and lists the rest. */
export function roomsInUse(now: number): Room[] {
  for (const [id, { usedAt, busy }] of rooms) if (!busy && now - usedAt > FORGET_AFTER_MS) rooms.delete(id);
  return [...rooms.values()].flatMap(({ room }) => room ?? []);
}

/** Runs the jobs in one transaction, so that a burst of answers shares one write to the disk. */
async function commit(sessionId: string, held: Held, take: () => Job[]): Promise<void> {
  let jobs: Job[] | undefined;
  // After any other failure no job is to blame, and PostgreSQL may even have committed, so none is run again.
  const progress = { inJobs: false };
  try {
    const changeAll = async (
      db: Db,
    ): Promise<{ room: Room | null; values: unknown[]; devices?: string[] }> => {
      // Raising the revision locks the class session, and shows whether another server has changed it.
      const [row] = await runPrepared<{ revision: number }>(
        db,
        sql`UPDATE "ClassSession" SET "revision" = "revision" + 1 WHERE "id" = ${sessionId} RETURNING "revision"`,
      );
      const isCurrent = row && held.room?.revision === row.revision - 1;
      const before = isCurrent ? held.room : await loadRoom(db, sessionId);
      jobs ??= take();
      if (!row || !before) return { room: null, values: [] };
      const change = beginChange(db, { ...before, revision: row.revision }, new Date());
      const values: unknown[] = [];
      progress.inJobs = true;
      for (const { work } of jobs) values.push(await work(change));
      await finishChange(change);
      progress.inJobs = false;
      return { room: change.room, values, devices: devicesAffected(before, change.room) };
    };
    const { room, values, devices } = await transaction(changeAll, { locksOwnRow: true });
    Object.assign(held, { room, loading: null });
    jobs?.forEach(({ resolve }, index) => resolve(room && { room, value: values[index] }));
    const mover = jobs?.length === 1 ? jobs[0]?.mover : undefined;
    if (room) publish("session", { sessionId, revision: room.revision, devices, mover });
  } catch (error) {
    jobs ??= take();
    if (jobs.length === 1 || !progress.inJobs) for (const { reject } of jobs) reject(error);
    // One job's fault must not fail the others.
    else for (const job of jobs) await commit(sessionId, held, () => [job]);
  }
}

async function drain(sessionId: string, held: Held): Promise<void> {
  held.busy = true;
  // Jobs are taken only once the transaction has begun, so whatever has arrived by then joins it.
  while (held.queue.length > 0) await commit(sessionId, held, () => held.queue.splice(0));
  held.busy = false;
  if (!held.room && !held.loading) rooms.delete(sessionId);
}

/**
 * The only way to change a class session. It resolves after the commit, to null if there is no such session. `mover`
 * is a device that will be sent its view in reply.
 */
export function changeRoom<T>(
  sessionId: string,
  work: Work<T>,
  mover?: string,
): Promise<{ room: Room; value: T } | null> {
  const held = hold(sessionId);
  return new Promise((resolve, reject) => {
    held.queue.push({ work, mover, resolve: resolve as Job["resolve"], reject });
    if (!held.busy) void drain(sessionId, held);
  });
}
