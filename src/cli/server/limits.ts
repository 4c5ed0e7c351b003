// docs/hosting.md lists these limits in tables.

const KIB = 1024;
const MIB = 1024 * KIB;

const COMMON_LIMITS = {
  /** The socket's rate while its IP address, or the whole server, is over its bandwidth. */
  congestedBytesPerSecond: 2 * KIB,
  /** A smaller message counts as this size, so that the byte rate limits the number of messages too. */
  minMessageBytes: 256,
  /** The most that may be queued for a socket whose client does not read. */
  maxBacklogBytes: 256 * KIB,
  /** Pings also keep a proxy from closing a quiet socket. */
  pingIntervalMs: 20_000,
};

/** A host sends about 5 kB through the broker to let one guest in. */
export const BROKER_LIMITS = { ...COMMON_LIMITS, bytesPerSecond: 16 * KIB, burstBytes: 256 * KIB };

/** The limits on one WebSocket. */
export type SocketLimits = Readonly<typeof BROKER_LIMITS>;

/** An offer, the largest thing that a browser sends, is about 1 kB. */
export const MAX_BROKER_MESSAGE_BYTES = 16 * KIB;
export const MAX_BROKER_JSON_DEPTH = 16;
/** The longest id or token that the broker accepts. Ours have 32 characters. */
export const MAX_BROKER_ID_CHARS = 128;

/** A match needs only a small part of the relay's byte rate. */
export const RELAY_LIMITS = {
  ...COMMON_LIMITS,
  bytesPerSecond: 128 * KIB,
  burstBytes: 512 * KIB,
  /** How long a socket may take to send its hello, and how long a guest may wait for the host's answer. */
  waitMs: 4000,
  /** A player and 16 spectators, each with a dying connection and a new one, use just over half of these. */
  guestsPerLobby: 64,
};

export type RelayLimits = typeof RELAY_LIMITS;

export const HTTP_LIMITS = {
  /** The time for a whole request to arrive. No request has a body. */
  requestTimeoutMs: 10_000,
  /** Requests that may wait on one connection behind an unanswered one. No browser pipelines requests. */
  pipelinedRequests: 8,
};

/** Limits on attempts to join one lobby. Each attempt costs the host's page a WebSocket or an RTCPeerConnection. */
export const JOIN_ATTEMPT_LIMITS = {
  /** How many of a lobby's first clients are recognised by their tokens, and get a rate of their own. */
  knownGuests: 8,
  perKnownGuest: { perSecond: 0.5, burst: 8 },
  /** A player and 16 spectators may all reconnect at once, from one address. */
  perAddress: { perSecond: 1, burst: 40 },
  allOthers: { perSecond: 3, burst: 80 },
};

/** How many of a lobby's relayed guests have their connections reserved. */
export const RESERVED_GUESTS_PER_LOBBY = 3;

/** The host's socket at the broker and at the relay, and both ends of each reserved guest. */
const SOCKETS_PER_LOBBY = 2 + 2 * RESERVED_GUESTS_PER_LOBBY;

/** The file descriptors that Node itself has open, and a margin. */
const OWN_DESCRIPTORS = 64;

/** What all clients together may use of the server. */
export type ServerCapacity = Readonly<ReturnType<typeof capacityForFileLimit>>;

/** Reservations can take four fifths of the file descriptors at most, so a newcomer always finds room. */
export function capacityForFileLimit(descriptorLimit: number) {
  const descriptors = descriptorLimit - OWN_DESCRIPTORS;
  const reservations = Math.min(2048, Math.floor((0.8 * descriptors) / (2 * SOCKETS_PER_LOBBY)));
  return {
    descriptors,
    /** The most connections that no lobby has reserved. */
    unreservedTotal: 8192,
    unreservedPerAddress: Math.min(512, Math.ceil(descriptors / 16)),
    /** The most lobbies with a reservation. Hosts on the server's machine have a separate pool of this size. */
    reservations,
    reservationsPerAddress: Math.ceil(reservations / 16),
    /** How long a reservation outlasts its host's connection. */
    reservationMs: 15 * 60_000,
    /** How many of the oldest reserved lobbies keep their full rate when the server is congested. */
    priorityLobbies: 8,
    /** How many WebSockets, outside the priority lobbies, may have unsent messages queued. */
    backloggedSockets: 64,
    bytesTotal: { perSecond: 8 * MIB, burst: 32 * MIB },
    bytesPerAddress: { perSecond: 2 * MIB, burst: 16 * MIB },
  };
}
