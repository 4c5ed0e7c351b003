import type { IncomingHttpHeaders } from 'node:http';
import { isIPv6 } from 'node:net';
import { isLoopbackAddress } from './addresses';

/** Where a connection seems to come from. A client behind a proxy can forge this, so it only decides quotas. */
export interface ClientNetworkSource {
  /** The IP address. Undefined for the server's own machine, and behind a proxy that does not report its clients. */
  readonly address?: string;
  /** Whether the client seems to be a browser on the server's own machine. */
  readonly isLocal: boolean;
}

const LOCAL_HOST_HEADER = /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/;

/** Forwarding headers are trusted only from a proxy on loopback. There are no headers before the first request. */
export function identifyClient(remoteAddress = '', headers: IncomingHttpHeaders = {}): ClientNetworkSource {
  const address = isLoopbackAddress(remoteAddress) ? reportedAddress(headers) : remoteAddress;
  if (address) return { address: subscriberAddress(address), isLocal: false };
  return { isLocal: LOCAL_HOST_HEADER.test(headers.host ?? '') };
}

/** A proxy appends its client's address to whatever list that client sent, so only the last entry counts. */
function reportedAddress(headers: IncomingHttpHeaders): string | undefined {
  const list = headers['x-forwarded-for'] ?? headers['x-real-ip'];
  if (list) return String(list).split(',').at(-1)?.trim();
  return /for="?([^";,]+)[^,]*$/i.exec(headers.forwarded?.split(',').at(-1) ?? '')?.[1];
}

/** An IPv4 address without its port, or the /64 of an IPv6 address, since one subscriber owns a whole /64. */
function subscriberAddress(address: string): string {
  const bare = address.replace(/^\[|\].*|%.*/g, '');
  const ipv4 = /^(?:::ffff:)?(\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?$/i.exec(bare)?.[1];
  if (ipv4 || !isIPv6(bare)) return ipv4 ?? 'unreadable';
  const [head, tail = []] = bare.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
