import os from "node:os";

/** Adapters of virtual machines, containers and VPNs, which a tablet cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vmware|vboxnet|virtualbox|utun|tun|tap|wg|tailscale|zt|bridge|awdl|llw|lxc|lxd|cni|podman)/i;

/** Whether a URL's host name means "this computer", and so means something else on a tablet. */
export function isThisComputer(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/i.test(hostname);
}

/** This computer's IPv4 addresses, the likeliest to be on the school's network first. */
export function networkAddresses(adapters = os.networkInterfaces()): string[] {
  return Object.entries(adapters)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => address);
}

/** A listening address as a URL writes it. Undefined for one that means "all of them". */
function onlyHost(host: string | undefined): string | undefined {
  if (host === undefined || host === "0.0.0.0" || host === "::") return undefined;
  return host.includes(":") ? `[${host}]` : host;
}

/** The host name at which this computer reaches its own server, which listens on `host`. */
export function localHost(host: string | undefined): string {
  return onlyHost(host) ?? "localhost";
}

/** The host names at which other devices can reach it, the likeliest first. */
export function reachableHosts(host: string | undefined): string[] {
  const only = onlyHost(host);
  if (only === undefined) return networkAddresses();
  return isThisComputer(only) ? [] : [only];
}
