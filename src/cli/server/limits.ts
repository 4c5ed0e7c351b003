// docs/hosting.md has these as a table.
const KIB = 1024;

/** Each is for one socket, unless its name says otherwise. */
export interface SocketLimits {
  readonly bytesPerSecond: number;
  readonly burstBytes: number;
  /** What the smallest message counts as, which makes the rate one of messages too. */
  readonly leastMessageBytes: number;
  /** What may wait for a socket that does not read. */
  readonly backlogBytes: number;
  /** Pings also keep a proxy from closing a quiet socket. */
  readonly pingIntervalMs: number;
  readonly socketsInAll: number;
}

const EITHER_SERVICE = {
  leastMessageBytes: 256,
  backlogBytes: 256 * KIB,
  pingIntervalMs: 20_000,
  socketsInAll: 8192,
};

/** Letting one guest in takes a host about 5 kB. */
export const BROKER_LIMITS = { ...EITHER_SERVICE, bytesPerSecond: 16 * KIB, burstBytes: 256 * KIB };

/** An offer, the largest thing that a browser sends, is about 1 kB. */
export const MAX_SIGNAL_BYTES = 16 * KIB;
export const MAX_SIGNAL_DEPTH = 16;

/** A match needs a small part of the rate. */
export const RELAY_LIMITS = {
  ...EITHER_SERVICE,
  bytesPerSecond: 128 * KIB,
  burstBytes: 512 * KIB,
  /** How long a socket may take to say who it is, and a guest may wait for its host. */
  waitMs: 4000,
  /** A player and 16 spectators, each with a dying connection and a new one, leave nearly half free. */
  guestsPerLobby: 64,
};

export type RelayLimits = typeof RELAY_LIMITS;

export const HTTP_LIMITS = {
  /** For a whole request to arrive. None has a body. */
  requestMs: 10_000,
  /** Room for both services when they are full, and for the page's files. */
  connectionsInAll: 2 * EITHER_SERVICE.socketsInAll + 2048,
};
