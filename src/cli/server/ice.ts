import { createHmac } from 'node:crypto';
import { isStunUrl, isTurnUrl, type IceServer } from '../../match/page-config';
import { ServeError } from './serve-error';

const PUBLIC_STUN_URL = 'stun:stun.l.google.com:19302';

/** TURN credentials last this long because a host gets them when it opens the lobby, and may wait for hours. */
const TURN_LIFETIME_SECONDS = 12 * 60 * 60;

export interface IceOptions {
  /** A `stun:` URL, or 'none'. By default a public server, unless bound to loopback. */
  stunUrl?: string;
  turnUrls?: string[];
  /** coturn's `static-auth-secret`. */
  turnSecret?: string;
}

/** Throws a ServeError for a malformed URL. A browser would throw only when a guest joins, far from the cause. */
export function checkIceOptions({ stunUrl = 'none', turnUrls = [], turnSecret }: IceOptions): void {
  if (stunUrl !== 'none' && !isStunUrl(stunUrl))
    throw new ServeError(`"${stunUrl}" is not a STUN server; expected stun:HOST:PORT or none.`);
  const malformed = turnUrls.find((url) => !isTurnUrl(url));
  if (malformed !== undefined)
    throw new ServeError(`"${malformed}" is not a TURN server; expected turn:HOST:PORT or turns:HOST:PORT.`);
  if (turnUrls.length > 0 && !turnSecret)
    throw new ServeError(
      "--turn needs coturn's static-auth-secret, in STRUTFALL_TURN_SECRET or --turn-secret.",
    );
}

export function buildIceServers(
  { stunUrl = PUBLIC_STUN_URL, turnUrls = [], turnSecret = '' }: IceOptions,
  nowMs = Date.now(),
): IceServer[] {
  const stun = stunUrl === 'none' ? [] : [{ urls: stunUrl }];
  return [...stun, ...turnUrls.map((urls) => ({ urls, ...turnCredentials(turnSecret, nowMs) }))];
}

/** coturn's `use-auth-secret` scheme: the name says when it expires, and the password signs the name. */
function turnCredentials(secret: string, nowMs: number) {
  const username = `${Math.floor(nowMs / 1000) + TURN_LIFETIME_SECONDS}:strutfall`;
  return { username, credential: createHmac('sha1', secret).update(username).digest('base64') };
}
