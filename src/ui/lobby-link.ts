import type { PageConfig } from '../match/page-config';

/** A lobby's id travels in the address's fragment, which browsers send to no server. */
export const lobbyUrlFragment = (lobbyId: string) => `#join=${lobbyId}`;

const LOOPBACK_HOST = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_HOSTS = [
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+$/,
  // Shared address space, which carriers and VPNs use.
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.[\d.]+$/,
  /^\[f([cd][\da-f]|e[89ab])[\da-f]:/,
  /^[\w-]+$|\.(local|localdomain|lan|home|internal|home\.arpa)$/,
];

export interface LobbyLink {
  readonly url: string;
  /** Who can open the link. */
  readonly reach: 'this-computer' | 'this-network' | 'anyone';
  /** The addresses that the link may use, its present one first. Set only if the server's machine has several. */
  readonly lanAddresses?: readonly string[];
}

/** Builds the link to send to a friend. "localhost" would lead to the friend's own machine, so it is replaced. */
export function makeLobbyLink(pageUrl: string, config: PageConfig, id: string): LobbyLink {
  const { publicUrl, lanOrigin, otherLanOrigins } = config;
  const page = new URL(pageUrl);
  const folder = (LOOPBACK_HOST.test(page.hostname) && lanOrigin) || page.origin + page.pathname;
  const link = linkAt(publicUrl ?? folder, lobbyUrlFragment(id));
  if (publicUrl || !lanOrigin || !otherLanOrigins || networkReachOf(pageUrl) === 'anyone') return link;
  const addresses = [folder, lanOrigin, ...otherLanOrigins].map((address) => new URL(address).href);
  return { ...link, lanAddresses: [...new Set(addresses)] };
}

/** The link to the same lobby at another address of its server. */
export const lobbyLinkAt = ({ url }: LobbyLink, address: string) => linkAt(address, new URL(url).hash);

function linkAt(address: string, fragment: string): LobbyLink {
  const { href } = new URL(fragment, address);
  return { url: href, reach: networkReachOf(href) };
}

/** Who can open an address, going by its host's name. */
export function networkReachOf(url: string): LobbyLink['reach'] {
  const { hostname } = new URL(url);
  if (LOOPBACK_HOST.test(hostname)) return 'this-computer';
  return PRIVATE_HOSTS.some((pattern) => pattern.test(hostname)) ? 'this-network' : 'anyone';
}

/** Finds the lobby's id in an address, whatever a chat app has added to it or percent-encoded in it. */
export function lobbyIdInUrl(address: string): string | undefined {
  const decoded = address.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return /#(?:.*[#?&])?join=([\da-z]*)/i.exec(decoded)?.[1].toLowerCase();
}

/** A command that gives the page's port a public address, with no install or account. `-o` keeps it open while idle. */
export function sshTunnelCommand(pageUrl: string) {
  return `ssh -o ServerAliveInterval=60 -R 80:localhost:${new URL(pageUrl).port || 80} nokey@localhost.run`;
}
