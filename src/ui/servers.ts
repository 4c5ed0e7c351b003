import type { Servers } from '../../net/online';
import type { PageConfig } from '../match/page-config';
import { fetchConfig } from './loading';
import { ownTurn } from './own-turn';

/** The servers that the page's host names, and the player's own TURN server. */
export function serversOf(config: PageConfig): Servers {
  return {
    brokerUrl: new URL(config.brokerUrl, location.href).href,
    relayUrl: config.relayUrl && new URL(config.relayUrl, location.href).href,
    iceServers: iceServersOf(config),
    freshIceServers: async () => iceServersOf(await fetchConfig().catch(() => config)),
  };
}

function iceServersOf({ iceServers }: PageConfig): RTCIceServer[] {
  const turn = ownTurn();
  return turn ? [...iceServers, turn] : iceServers;
}
