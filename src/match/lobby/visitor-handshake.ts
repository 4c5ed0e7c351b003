import { PeerLink, type Transport } from '../../../net';
import { decodeJson } from '../json-message';
import { lobbyTokenProof, HANDSHAKE_TIMEOUT_MS, HostMessageSchema, sendToHost } from './messages';
import type { HostMessage, MemberCredential, VisitorHello } from './messages';
import type { LobbyExitReason, LobbyDependencies } from './options';

export type VisitorHandshakeResult =
  | { readonly kind: 'welcomed'; readonly link: PeerLink; readonly credential: MemberCredential }
  /** Another attempt may succeed. */
  | { readonly kind: 'handshakeFailed' }
  /** The visitor is out of the lobby for good. */
  | { readonly kind: 'ejected'; readonly reason: LobbyExitReason };

interface Introduction extends Pick<VisitorHello, 'name' | 'contentId' | 'chatCount' | 'newcomerKey'> {
  readonly credential: MemberCredential | undefined;
  /** Whether to accept a host that has not proved to know the credential. */
  readonly trustsAnyHost: boolean;
}

/** A visitor's end of the handshake on one new link. */
export class VisitorHandshake {
  readonly link: PeerLink;
  private readonly nonce: string;
  private readonly deadlineMs: number;
  private hasHostProved = false;

  constructor(
    private readonly options: LobbyDependencies,
    transport: Transport,
    private readonly introduction: Introduction,
    private readonly finish: (result: VisitorHandshakeResult) => void,
  ) {
    const { version, clock, makeToken } = options;
    const { name, contentId, chatCount, newcomerKey, credential } = introduction;
    this.nonce = makeToken();
    this.deadlineMs = clock() + HANDSHAKE_TIMEOUT_MS;
    this.link = new PeerLink(transport, clock);
    this.link.onMessage('lobby', (bytes) => this.receive(decodeJson(HostMessageSchema, bytes)));
    this.link.onDisconnect(() => this.fail());
    const returning = credential ? { id: credential.id, nonce: this.nonce } : null;
    sendToHost(this.link, { type: 'hello', version, name, contentId, chatCount, newcomerKey, returning });
  }

  update(): void {
    this.link.update();
    if (this.link.open && this.options.clock() > this.deadlineMs) this.fail();
  }

  private receive(message: HostMessage | undefined): void {
    const { link, nonce } = this;
    const { credential: held, trustsAnyHost } = this.introduction;
    const isTrusted = trustsAnyHost || this.hasHostProved;
    if (message?.type === 'other-version') return this.fail({ kind: message.type, version: message.version });
    if (message?.type === 'full' && isTrusted) return this.fail({ kind: 'full' });
    const isChallenge = message?.type === 'challenge';
    if (isChallenge && held && message.proof === lobbyTokenProof(held.token, 'host', nonce)) {
      this.hasHostProved = true;
      const proof = lobbyTokenProof(held.token, 'member', message.nonce);
      return sendToHost(link, { type: 'answer', proof });
    }
    const credential = message?.type === 'welcome' && isTrusted && (this.hasHostProved ? held : message.pass);
    if (credential) this.finish({ kind: 'welcomed', link, credential });
    else this.fail();
  }

  private fail(reason?: LobbyExitReason): void {
    this.link.close('hung-up');
    this.finish(reason ? { kind: 'ejected', reason } : { kind: 'handshakeFailed' });
  }
}
