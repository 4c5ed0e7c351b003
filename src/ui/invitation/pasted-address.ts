import { networkReachOf } from '../lobby-link';

/** Each candidate address costs a request, so they are limited. A tunnel's whole greeting has fewer. */
const MAX_CANDIDATES = 24;

/** What ends an address in a terminal's output or a sentence. A colour code begins with a control character. */
const SEPARATORS = /[\s\p{C}<>"'`|│(),;“”‘’]+/u;
const WITH_SCHEME = /https?:\/\/.+/i;
const WITHOUT_SCHEME =
  /^(([\p{L}\d-]+\.)+\p{L}[\p{L}\d-]+|(\d+\.){3}\d+|\[[\da-f:]+\]|localhost)(:\d+)?([/?#]|$)/iu;

/**
 * The base URLs that a pasted text may mean, likeliest first. A tunnel prints its address after any
 * other, and may name the local address that it leads to.
 */
export function findUrlsInText(text: string): string[] {
  const words = text
    .split(SEPARATORS)
    .map((word) => word.replace(/[.:!?*]+$/, ''))
    .toReversed();
  const urls = [
    ...words.flatMap((word) => WITH_SCHEME.exec(word)?.[0] ?? []).flatMap(withTlsToo),
    ...words.filter((word) => WITHOUT_SCHEME.test(word)).flatMap(withEitherScheme),
  ].filter((url) => URL.canParse(url));
  const remote = urls.filter((url) => networkReachOf(url) !== 'this-computer');
  return [...new Set((remote.length > 0 ? remote : urls).flatMap(foldersOf))].slice(0, MAX_CANDIDATES);
}

/** Adds the https form, as a tunnel may answer plain http with only a redirect. */
const withTlsToo = (url: string) => [url, url.replace(/^http:/i, 'https:')];

/** Both schemes, the likelier first. An address with a port is seldom behind TLS. */
function withEitherScheme(bare: string) {
  const urls = [`https://${bare}`, `http://${bare}`];
  return /^[^/]*:\d+(\/|$)/.test(bare) ? urls.toReversed() : urls;
}

/** Each folder of the URL's path, outermost first: a path is more often a leftover than a proxy's prefix. */
function foldersOf(url: string) {
  const { origin, pathname } = new URL(url);
  const names = pathname.split('/').filter(Boolean).slice(0, MAX_CANDIDATES);
  const folderAt = (depth: number) => [origin, ...names.slice(0, depth), ''].join('/');
  return [folderAt(0), ...names.map((_, at) => folderAt(at + 1))];
}
