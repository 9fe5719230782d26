import { setGrant, setSeatStatus, type Change } from "./change";
import { newId } from "./ids";
import { deviceOf, seatOf, type Seat } from "./room";
import { sitDown, standUp } from "./tables";

/** Gives a seat to one device. Whichever had it before may now only deliver a late answer. */
export async function handTo(change: Change, seat: Seat, deviceId: string): Promise<void> {
  for (const grant of seat.grants) {
    if (grant.deviceId !== deviceId && grant.status !== "withdrawn") {
      await setGrant(change, seat, grant.deviceId, "withdrawn");
    }
  }
  await setGrant(change, seat, deviceId, "active");
  if (seat.status !== "present") await setSeatStatus(change, seat, "present");
  await sitDown(change, seat);
}

/** A free name is taken at once. For one that is in use or was removed, the device asks the teacher. */
export async function takeName(change: Change, pupilId: string, deviceId: string): Promise<void> {
  const { db, room, now } = change;
  const held = seatOf(room, pupilId);
  if (held) {
    if (deviceOf(held) !== deviceId) await setGrant(change, held, deviceId, "asking");
    return;
  }
  // Another device gets a seat of its own, so that what was played under the wrong name stays apart.
  let seat = room.seats.find(
    (old) =>
      old.pupilId === pupilId && old.grants.some((grant) => grant.deviceId === deviceId && grant.wasActive),
  );
  if (!seat) {
    seat = { id: newId(), pupilId, status: "present", linkToken: null, grants: [] };
    await db.seat.create({
      data: { id: seat.id, sessionId: room.id, pupilId, status: seat.status, joinedAt: now },
    });
    room.seats.push(seat);
  }
  await handTo(change, seat, deviceId);
}

/** The wrong child had this name. If another device is asking for it, that one gets it, with a fresh seat. */
export async function freeName(change: Change, seat: Seat): Promise<void> {
  const asking = seat.grants.find(({ status }) => status === "asking");
  for (const { deviceId } of seat.grants) await setGrant(change, seat, deviceId, "withdrawn");
  await setSeatStatus(change, seat, "left");
  await standUp(change, seat.id, "leave");
  if (asking) await takeName(change, seat.pupilId, asking.deviceId);
}
