import { SERVER_ID_PATH } from '../../match/page-config';

const TIMEOUT_MS = 6000;

/** Where an address leads. `silent` is also any site that is not a Strutfall server. */
export type AddressCheckResult = 'this-server' | 'no-websockets' | 'other-server' | 'silent';

/** Checks that `address` leads to this page's own server, and passes the WebSockets that a guest needs. */
export async function probeInviteAddress(address: string): Promise<AddressCheckResult> {
  const [ours, theirs] = await Promise.all([serverIdAt(location.href), serverIdAt(address)]);
  if (!ours || !theirs) return 'silent';
  if (ours !== theirs) return 'other-server';
  return (await opensWebSocket(address)) ? 'this-server' : 'no-websockets';
}

async function serverIdAt(base: string) {
  try {
    const response = await fetch(new URL(SERVER_ID_PATH, base), { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return (await response.json()).serverId;
  } catch {
    return undefined;
  }
}

function opensWebSocket(address: string) {
  const socket = new WebSocket(`${address.replace(/^http/, 'ws')}relay`);
  return new Promise<boolean>((resolve) => {
    socket.addEventListener('open', () => resolve(true));
    socket.addEventListener('close', () => resolve(false));
    setTimeout(resolve, TIMEOUT_MS, false);
  }).finally(() => socket.close());
}
