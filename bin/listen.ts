import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { errorCode, type Settings, StartError } from "../lib/settings";

/** Returns the port, which the system chooses when the setting is 0. */
export async function listen(server: Server, { port, host }: Settings): Promise<number> {
  try {
    await once(server.listen({ port, host }), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const message = {
      EADDRINUSE: `Port ${port} is already in use, perhaps by another copy of Pipsum.\nStop that program, or set PORT to another number.`,
      EACCES: `This user may not use port ${port}. Set PORT to a number above 1023.`,
      EADDRNOTAVAIL: `This computer does not have the address ${host ?? ""}. Correct PIPSUM_HOST, or unset it.`,
    }[errorCode(error) ?? ""];
    throw message ? new StartError(message) : error;
  }
}
