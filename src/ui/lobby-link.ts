import type { PageConfig } from '../match/page-config';

// The lobby's id travels in the fragment, which browsers send to no server.
const PREFIX = '#join=';

const isLoopback = (hostname: string) =>
  /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);
const isPrivate = (hostname: string) =>
  /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.)[\d.]+$|\.local$/.test(hostname);

export interface LobbyLink {
  readonly url: string;
  /** Who can open it. */
  readonly reach: 'this-computer' | 'this-network' | 'anyone';
}

/** "localhost" would send the friend to their own machine, so a host there is given a better address. */
export function makeLobbyLink(
  pageUrl: string,
  { publicUrl, lanOrigin }: Pick<PageConfig, 'publicUrl' | 'lanOrigin'>,
  id: string,
): LobbyLink {
  const page = new URL(pageUrl);
  const origin = (isLoopback(page.hostname) && lanOrigin) || page.origin;
  const url = new URL(PREFIX + id, publicUrl ?? origin + page.pathname);
  const reach = isLoopback(url.hostname)
    ? 'this-computer'
    : isPrivate(url.hostname)
      ? 'this-network'
      : 'anyone';
  return { url: url.href, reach };
}

/** The id in a page's fragment, less any punctuation that a chat app took for part of the link. */
export function lobbyIdIn(fragment: string): string | undefined {
  return fragment.startsWith(PREFIX) ? /^[\da-z]*/i.exec(fragment.slice(PREFIX.length))?.[0] : undefined;
}

/** With the link still in the address bar, opening it again would do nothing. */
export function forgetLobbyLink(): void {
  history.replaceState(null, '', location.pathname + location.search);
}
