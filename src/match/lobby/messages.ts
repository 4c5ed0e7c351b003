// The messages between the host and its visitors. docs/lobby.md describes the exchange.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import * as v from 'valibot';
import type { PeerLink } from '../../../net';
import { encodeJson } from '../json-message';
import { NonNegativeInt32Schema, HexTokenSchema, MAX_CHAT_CHARS } from '../online/message-schemas';
import { PlayerNameSchema, sanitizedTextSchema } from '../online/message-schemas';
import { LobbyStateSchema } from './state';

export const HANDSHAKE_TIMEOUT_MS = 8000;

const version = sanitizedTextSchema(40);
const chatText = sanitizedTextSchema(MAX_CHAT_CHARS);

/** The part of `hello` that no version may change. The `other-version` message must not change either. */
export const AnyVersionHelloSchema = v.object({ version });

export const VisitorMessageSchema = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    version,
    name: PlayerNameSchema,
    /** The content that the visitor already has. */
    contentId: v.nullable(HexTokenSchema),
    /** Set by a visitor who holds a credential. */
    returning: v.nullable(v.object({ id: NonNegativeInt32Schema, nonce: HexTokenSchema })),
    /** Set by a newcomer: a secret that is the same in each of their handshakes, as a welcome may be lost. */
    newcomerKey: v.optional(HexTokenSchema),
    /** The number of the last line of chat that the visitor has. */
    chatCount: v.optional(NonNegativeInt32Schema, 0),
  }),
  v.object({ type: v.literal('answer'), proof: HexTokenSchema }),
  /** A newcomer confirms that the credential has arrived. Like any later message, this voids the newcomer's key. */
  v.object({ type: v.literal('welcomed') }),
  v.object({ type: v.literal('rename'), name: PlayerNameSchema }),
  v.object({ type: v.literal('chat'), text: chatText }),
  v.object({ type: v.literal('ready'), offer: NonNegativeInt32Schema, isReady: v.boolean() }),
  v.object({ type: v.literal('watch') }),
]);
export type VisitorMessage = v.InferOutput<typeof VisitorMessageSchema>;
export type VisitorHello = Extract<VisitorMessage, { type: 'hello' }>;

/** The id and secret token that the host gives a newcomer, and that identify the same member on a later link. */
export const MemberCredentialSchema = v.object({
  id: NonNegativeInt32Schema,
  token: HexTokenSchema,
  /** Host only: the key of the newcomer that it was issued to, until they confirm that it has arrived. */
  newcomerKey: v.optional(HexTokenSchema),
  /** Host only: the member has left the lobby, and counts as a newcomer; or the host has taken their seat. */
  exit: v.optional(v.picklist(['left', 'unseated'])),
});
export type MemberCredential = v.InferOutput<typeof MemberCredentialSchema>;

export const ChatLineSchema = v.object({
  id: NonNegativeInt32Schema,
  name: PlayerNameSchema,
  text: chatText,
});
export type ChatLine = v.InferOutput<typeof ChatLineSchema>;

export const HostMessageSchema = v.variant('type', [
  v.object({ type: v.literal('other-version'), version }),
  v.object({ type: v.literal('full') }),
  v.object({ type: v.literal('challenge'), proof: HexTokenSchema, nonce: HexTokenSchema }),
  /** `pass` is a new credential, or null for a returning member who has proved to hold one. */
  v.object({ type: v.literal('welcome'), pass: v.nullable(MemberCredentialSchema) }),
  v.object({ type: v.literal('replaced') }),
  v.object({ type: v.literal('state'), state: LobbyStateSchema }),
  v.object({ type: v.literal('chat'), line: ChatLineSchema, number: NonNegativeInt32Schema }),
]);
export type HostMessage = v.InferOutput<typeof HostMessageSchema>;

export function sendToHost(link: PeerLink | undefined, message: VisitorMessage): void {
  link?.sendMessage('request', encodeJson(message));
}

export function sendToVisitor(link: PeerLink | undefined, message: HostMessage): void {
  link?.sendMessage('lobby', encodeJson(message));
}

/**
 * A hash that proves that the speaker has the token, without revealing it. The host must prove it too: while it is away,
 * anyone with the link could answer in its place.
 */
export function lobbyTokenProof(token: string, speaker: 'host' | 'member', nonce: string): string {
  return bytesToHex(sha256(utf8ToBytes(`${token} ${speaker} ${nonce}`)));
}
