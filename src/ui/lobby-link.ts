import type { PageConfig } from '../match/page-config';

/** A lobby's id travels in the address's fragment, which browsers send to no server. */
export const lobbyFragment = (lobbyId: string): string => `#join=${lobbyId}`;

const isLoopback = (hostname: string): boolean =>
  /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);
const PRIVATE_HOSTS = [
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+$/,
  // Shared address space, which carriers and VPNs use.
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.[\d.]+$/,
  /^\[f([cd][\da-f]|e[89ab])[\da-f]:/,
  /^[\w-]+$|\.(local|localdomain|lan|home|internal|home\.arpa)$/,
];
const isPrivate = (hostname: string) => PRIVATE_HOSTS.some((pattern) => pattern.test(hostname));

export interface LobbyLink {
  readonly url: string;
  /** Who can open it. */
  readonly reach: 'this-computer' | 'this-network' | 'anyone';
  /** If the server's machine has several addresses on its networks, those that the link may have, its own first. */
  readonly lanAddresses?: readonly string[];
}

/** "localhost" would send the friend to their own machine, so a host there is given a better address. */
export function makeLobbyLink(
  pageUrl: string,
  { publicUrl, lanOrigin, otherLanOrigins }: Pick<PageConfig, 'publicUrl' | 'lanOrigin' | 'otherLanOrigins'>,
  id: string,
): LobbyLink {
  const page = new URL(pageUrl);
  const folder = (isLoopback(page.hostname) && lanOrigin) || page.origin + page.pathname;
  const link = linkAt(publicUrl ?? folder, lobbyFragment(id));
  if (publicUrl || !lanOrigin || !otherLanOrigins || reachOf(pageUrl) === 'anyone') return link;
  const addresses = [folder, lanOrigin, ...otherLanOrigins].map((address) => new URL(address).href);
  return { ...link, lanAddresses: [...new Set(addresses)] };
}

/** The link to the same lobby at another address of its server. */
export const relocated = ({ url }: LobbyLink, address: string): LobbyLink =>
  linkAt(address, new URL(url).hash);

function linkAt(address: string, fragment: string): LobbyLink {
  const { href } = new URL(fragment, address);
  return { url: href, reach: reachOf(href) };
}

/** Who can open an address, going by its host's name. */
export function reachOf(url: string): LobbyLink['reach'] {
  const { hostname } = new URL(url);
  if (isLoopback(hostname)) return 'this-computer';
  return isPrivate(hostname) ? 'this-network' : 'anyone';
}

/** The id in a page's address, whatever a chat app has added to it or percent-encoded in it. */
export function lobbyIdIn(address: string): string | undefined {
  const decoded = address.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return /#(?:.*[#?&])?join=([\da-z]*)/i.exec(decoded)?.[1].toLowerCase();
}

/** Gives the page's port a public address, with nothing installed and no account. The option keeps it open while idle. */
export function tunnelCommand(pageUrl: string): string {
  return `ssh -o ServerAliveInterval=60 -R 80:localhost:${new URL(pageUrl).port || 80} nokey@localhost.run`;
}
