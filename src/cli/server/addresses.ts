import { BlockList, isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { ServeError } from './serve-error';

/** The interfaces of containers, virtual machines and VPNs, which a guest on the same network cannot reach. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vboxnet|virtualbox|lx[cd]|cni|podman|tun|tap|utun|wg|zt|tailscale)/i;

function subnetMatcher(...ranges: string[]): (address: string) => boolean {
  const list = new BlockList();
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');
  for (const range of ranges) {
    const [network, prefixBits] = range.split('/');
    list.addSubnet(network, Number(prefixBits), familyOf(network));
  }
  return (address) => list.check(address, familyOf(address));
}

export const isLoopbackAddress = subnetMatcher('127.0.0.0/8', '::1/128');
const isLinkLocal = subnetMatcher('169.254.0.0/16');
const isWildcard = (address: string): boolean => address === '0.0.0.0' || address === '::';

/** The private IPv4 ranges, the likeliest to be a home network first. Docker uses the last. */
const PRIVATE_RANGES = ['192.168.0.0/16', '10.0.0.0/8', '172.16.0.0/12'].map((range) => subnetMatcher(range));

/** The lower an address's rank, the likelier it is that a guest can reach it. */
function rankAddress(interfaceName: string, address: string): number {
  if (isLinkLocal(address)) return PRIVATE_RANGES.length + 3;
  if (VIRTUAL_INTERFACE.test(interfaceName)) return PRIVATE_RANGES.length + 2;
  // On a real network x.x.x.1 is the router, so this is likely a virtual adapter with an ordinary name.
  if (address.endsWith('.1')) return PRIVATE_RANGES.length + 1;
  const range = PRIVATE_RANGES.findIndex((isInRange) => isInRange(address));
  return range >= 0 ? range : PRIVATE_RANGES.length;
}

function origin(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The origin at which this machine reaches a server that is bound to the given address. */
export function localServerOrigin({ address, port }: AddressInfo): string {
  const answersToLocalhost = isWildcard(address) || address === '127.0.0.1' || address === '::1';
  return origin(answersToLocalhost ? 'localhost' : address, port);
}

/** The origins at which other machines may reach a server, best first. */
export function lanOrigins({ address, port }: AddressInfo, interfaces = networkInterfaces()): string[] {
  if (isLoopbackAddress(address)) return [];
  if (!isWildcard(address)) return [origin(address, port)];
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ name, ...entry })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .toSorted((a, b) => rankAddress(a.name, a.address) - rankAddress(b.name, b.address))
    .map((entry) => origin(entry.address, port));
}

/** Checks a folder's web address, and returns it with a closing slash. `setting` names it in the error. */
export function parseBaseUrl(text: string, setting: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new ServeError(`${setting} must begin with https:// or http://, but is "${text}".`);
  return url.origin + url.pathname.replace(/\/?$/, '/');
}
