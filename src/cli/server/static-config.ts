import type { PageConfig } from '../../match/page-config';
import { parseBaseUrl } from './addresses';
import { buildIceServers, checkIceOptions } from './ice';

const PUBLIC_BROKER_URL = 'https://0.peerjs.com/';

/** The `config.json` that is built into the page's folder, for web hosts that serve only static files. */
export function staticHostConfig(env: NodeJS.ProcessEnv): PageConfig {
  // A GitHub workflow passes an unset variable as an empty string.
  const ice = { stunUrl: env.STRUTFALL_STUN || undefined };
  checkIceOptions(ice);
  return {
    brokerUrl: parseBaseUrl(env.STRUTFALL_BROKER || PUBLIC_BROKER_URL, 'STRUTFALL_BROKER'),
    relayUrl: null,
    iceServers: buildIceServers(ice),
    publicUrl: null,
    lanOrigin: null,
    mods: [],
  };
}
