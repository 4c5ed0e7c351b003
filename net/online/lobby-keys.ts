// The lobby id in an invite link is a secret. Servers see only hashes of it, each good for one purpose.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils';

const ID_BYTES = 16;

/** Returns 128 random bits in hex, which is always a valid PeerJS id. */
export const newSecretId = (): string => bytesToHex(randomBytes(ID_BYTES));

const PAGE_SECRET = newSecretId();

type ServerKind = 'broker' | 'relay';

/** The secrets that a host needs to open the same lobby again. */
export interface HostLobbyKeys {
  /** The lobby id, which goes in the invite link. */
  readonly id: string;
  /** Proves to servers that this is the same host. Visitors never get it. */
  readonly token: string;
}

export const newHostLobbyKeys = (): HostLobbyKeys => ({ id: newSecretId(), token: newSecretId() });

export const isLobbyId = (text: string): boolean => text.length === 2 * ID_BYTES && /^[0-9a-f]+$/.test(text);

/** Hashes words into an id, without `crypto.subtle`, which plain http lacks. */
const derive = (...words: string[]): string =>
  bytesToHex(sha256(utf8ToBytes(words.join(' '))).subarray(0, ID_BYTES));

/** The host's PeerJS id at the broker. PeerJS puts it in a URL, so knowing it must not be enough to join. */
export const deriveHostPeerId = (lobbyId: string): string => derive('host', lobbyId);

/** Proves to the host that the visitor with this PeerJS id knows the lobby id. */
export const deriveJoinProof = (lobbyId: string, visitorPeerId: string) =>
  derive('pass', lobbyId, visitorPeerId);

/** The token by which a server recognises a host. PeerJS puts it in a URL, so each server gets its own. */
export const deriveHostToken = (server: ServerKind, token: string): string => derive('token', server, token);

/** The token by which a server recognises one browser, or else this page, on each visit to one lobby. */
export const deriveVisitorToken = (server: ServerKind, lobbyId: string, visitorSecret = PAGE_SECRET) =>
  derive('guest', server, lobbyId, visitorSecret);

export const deriveRelayKey = (lobbyId: string): string => derive('relay', lobbyId);
