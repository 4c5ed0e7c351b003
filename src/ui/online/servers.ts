import { newSecretId, type OnlineServers } from '../../../net/online';
import type { PageConfig } from '../../match/page-config';
import { Memo } from '../browser/storage';
import { fetchConfig } from '../loading';
import { ownTurn } from '../own-turn';

const VISITOR_SECRET = new Memo('strutfall.visitor');

/** The servers that the page's host names, and the player's own TURN server. */
export function serversOf(config: PageConfig): OnlineServers {
  return {
    brokerUrl: new URL(config.brokerUrl, location.href).href,
    relayUrl: config.relayUrl && new URL(config.relayUrl, location.href).href,
    visitorSecret: visitorSecret(),
    iceServers: iceServersOf(config),
    freshIceServers: async () => iceServersOf(await fetchConfig().catch(() => config)),
  };
}

function visitorSecret(): string {
  const secret = VISITOR_SECRET.read() ?? newSecretId();
  VISITOR_SECRET.write(secret);
  return secret;
}

function iceServersOf({ iceServers }: PageConfig): RTCIceServer[] {
  const turn = ownTurn();
  return turn ? [...iceServers, turn] : iceServers;
}
