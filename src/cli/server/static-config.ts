import type { PageConfig } from '../../match/page-config';
import { checkIceOptions, iceServers } from './ice';
import { folderUrl } from './web-url';

const PUBLIC_BROKER_URL = 'https://0.peerjs.com/';

/** The `config.json` that is built into the page's folder, for hosts that serve only files. */
export function staticConfig(env: NodeJS.ProcessEnv): PageConfig {
  // A workflow passes a setting that nobody made as an empty one.
  const ice = { stunUrl: env.STRUTFALL_STUN || undefined };
  checkIceOptions(ice);
  return {
    brokerUrl: folderUrl(env.STRUTFALL_BROKER || PUBLIC_BROKER_URL, 'STRUTFALL_BROKER'),
    relayUrl: null,
    iceServers: iceServers(ice),
    publicUrl: null,
    lanOrigin: null,
    mods: [],
  };
}
