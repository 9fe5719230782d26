import type http from "node:http";
import type { AddressInfo } from "node:net";
import { boston } from "./game";
import { loadPackage } from "./packages";

const { Server, FlatFile } = loadPackage("boardgame.io/server") as {
  Server: (options: object) => { run: (config: object) => Promise<{ appServer: http.Server }> };
  FlatFile: new (options: { dir: string }) => { games: { stopExpiredKeysInterval: () => void } };
};

// With no folder, matches are kept in memory.
const [dir] = process.argv.slice(2);
delete process.env.FLATFILE_DIR;
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [boston], origins: false, db });
// It hands `port` straight to `listen`, which is the only way to keep it to loopback.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
// Its sweep for expired matches reads files that are half written, and that ends the process.
db?.games.stopExpiredKeysInterval();
process.send?.((appServer.address() as AddressInfo).port);
