// The messages between a page and the server's relay. docs/hosting.md describes the exchange.
import { MAX_FRAGMENT_BYTES } from './link/transport';

/** A relay socket's first message, as JSON. Keys travel here and never in the URL, which proxies log. */
export type RelayHello =
  /** A host that waits for visitors. The token lets it replace its own socket, if that died unnoticed. */
  | { role: 'host'; key: string; token: string }
  /** A visitor. The token identifies one who returns, whom the relay then prefers to later arrivals. */
  | { role: 'guest'; key: string; token?: string }
  /** The host's end of one visitor's connection. Without the token, one visitor could answer another. */
  | { role: 'answer'; key: string; token: string };

/** The relay's text messages. A waiting host gets `listening` in reply to anything that it sends. */
export type RelayControlMessage = 'listening' | 'knock' | 'paired' | 'no-such-lobby';

/** The first byte of each binary message between paired sockets. The packet or fragment follows. */
export const RELAY_FRAME_KINDS = { packet: 0, fragment: 1 } as const;

export const MAX_RELAY_FRAME_BYTES = 1 + MAX_FRAGMENT_BYTES;
