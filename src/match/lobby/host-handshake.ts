import { PeerLink, type Transport } from '../../../net';
import { decodeJson } from '../json-message';
import { AnyVersionHelloSchema, lobbyTokenProof, HANDSHAKE_TIMEOUT_MS } from './messages';
import { sendToVisitor, VisitorMessageSchema, type VisitorHello } from './messages';
import type { LobbyDependencies } from './options';
import type { VisitorRegistry } from './visitor-registry';

const MAX_PENDING_HANDSHAKES = 32;

/** The host's end of the handshake, which identifies the visitor on each new link. */
export class HostHandshake {
  /** Oldest first, each with its deadline. */
  private readonly pending = new Map<PeerLink, number>();

  constructor(
    private readonly options: LobbyDependencies,
    private readonly registry: VisitorRegistry,
    /** `provedId` is the id of a returning member who has proved to hold its credential. */
    private readonly onAccepted: (link: PeerLink, hello: VisitorHello, provedId?: number) => void,
    private readonly onOtherVersion: (version: string) => void,
  ) {}

  begin(transport: Transport): void {
    const link = new PeerLink(transport, this.options.clock);
    this.pending.set(link, this.options.clock() + HANDSHAKE_TIMEOUT_MS);
    link.onMessage('request', (bytes) => this.receiveHello(link, bytes));
  }

  update(): void {
    for (const [link, deadlineMs] of this.pending) {
      link.update();
      // The oldest are dropped first, so that idle links cannot keep a player out.
      if (this.pending.size > MAX_PENDING_HANDSHAKES || this.options.clock() > deadlineMs) this.reject(link);
    }
  }

  close(): void {
    for (const link of this.pending.keys()) this.reject(link);
  }

  private receiveHello(link: PeerLink, bytes: Uint8Array): void {
    const { version, makeToken } = this.options;
    const theirVersion = decodeJson(AnyVersionHelloSchema, bytes)?.version;
    if (theirVersion !== undefined && theirVersion !== version) {
      sendToVisitor(link, { type: 'other-version', version });
      this.onOtherVersion(theirVersion);
      return this.reject(link);
    }
    const hello = decodeJson(VisitorMessageSchema, bytes);
    if (hello?.type !== 'hello') return this.reject(link);
    const { returning } = hello;
    const token = returning && this.registry.credentialOf(returning.id)?.token;
    if (!token) return this.accept(link, hello);

    const nonce = makeToken();
    sendToVisitor(link, { type: 'challenge', proof: lobbyTokenProof(token, 'host', returning.nonce), nonce });
    link.onMessage('request', (reply) => {
      const answer = decodeJson(VisitorMessageSchema, reply);
      const isProved = answer?.type === 'answer' && answer.proof === lobbyTokenProof(token, 'member', nonce);
      if (isProved) this.accept(link, hello, returning.id);
      else this.reject(link);
    });
  }

  private accept(link: PeerLink, hello: VisitorHello, provedId?: number): void {
    this.pending.delete(link);
    this.onAccepted(link, hello, provedId);
  }

  private reject(link: PeerLink): void {
    this.pending.delete(link);
    link.close('hung-up');
  }
}
