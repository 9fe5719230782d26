import type { NetworkInterfaceInfo } from "node:os";
import { expect, test } from "vitest";
import { isThisComputer, localHost, networkAddresses, reachableHosts } from "./network";

const at = (address: string, more = {}) =>
  ({ address, family: "IPv4", internal: false, ...more }) as NetworkInterfaceInfo;

test("the Wi-Fi's address comes before those of containers and virtual machines", () => {
  const addresses = networkAddresses({
    lo: [at("127.0.0.1", { internal: true })],
    docker0: [at("172.17.0.1")],
    "vEthernet (WSL)": [at("172.20.0.1")],
    Ethernet: [at("169.254.3.4")],
    "Wi-Fi": [at("fe80::1", { family: "IPv6" }), at("192.168.1.20")],
  });
  expect(addresses).toEqual(["192.168.1.20", "172.17.0.1", "172.20.0.1"]);
});

test("names that mean this computer are told from those that a tablet can use", () => {
  const local = ["localhost", "pipsum.localhost", "127.0.0.1", "127.1.2.3", "[::1]", "0.0.0.0"];
  expect([...local, "laptop.local", "localhost.example", "192.168.1.20"].filter(isThisComputer)).toEqual(
    local,
  );
});

test("a server on one address is reached only there", () => {
  expect(reachableHosts("127.0.0.1")).toEqual([]);
  expect(reachableHosts("192.168.1.20")).toEqual(["192.168.1.20"]);
  expect([undefined, "0.0.0.0", "::1", "192.168.1.20"].map(localHost)).toEqual([
    "localhost",
    "localhost",
    "[::1]",
    "192.168.1.20",
  ]);
});
