import { RateLimiter, type Clock, type PeerLink } from '../../../net';
import type { ContentBundle } from './content-bundle';
import { sendToVisitor, type HostMessage, type MemberCredential } from './messages';
import { HOST_MEMBER_ID } from './state';

const MAX_CREDENTIALS = 64;

/** A little over the sender's own limit, as the network may bunch lines together. */
const RECEIVED_CHAT_RATE = { perSecond: 1, burst: 8 };

/** For all spectators together during a match, so that they cannot use up the host's bandwidth. */
const SPECTATORS_BYTE_RATE = { perSecond: 64_000, burst: 32_000 };
const SPECTATORS_CHAT_RATE = { perSecond: 2, burst: 10 };

export interface ConnectedVisitor {
  readonly id: number;
  readonly link: PeerLink;
  readonly chatLimit: RateLimiter;
  /** The content that the visitor has. */
  contentId: string | null;
}

/** The host's list of connected visitors, with their rate limits, and of the credentials that it has issued. */
export class VisitorRegistry {
  readonly connected = new Map<number, ConnectedVisitor>();
  private readonly sharedBytes: RateLimiter;
  private readonly sharedChat: RateLimiter;

  constructor(
    public credentials: MemberCredential[],
    private readonly clock: Clock,
    /** Whether this member is watching a match in progress. */
    private readonly isSpectating: (id: number) => boolean,
  ) {
    this.sharedBytes = new RateLimiter(SPECTATORS_BYTE_RATE, clock);
    this.sharedChat = new RateLimiter(SPECTATORS_CHAT_RATE, clock);
  }

  credentialOf(id: number): MemberCredential | undefined {
    return this.credentials.find((each) => each.id === id);
  }

  /** The credential that an earlier handshake with this key was given, and that may never have arrived. */
  unconfirmedCredential(newcomerKey: string | undefined): MemberCredential | undefined {
    if (newcomerKey === undefined) return undefined;
    return this.credentials.find((each) => each.newcomerKey === newcomerKey);
  }

  /** Voids the newcomer's key, so that only the token identifies the member from now on. */
  confirmCredential(id: number): void {
    delete this.credentialOf(id)?.newcomerKey;
  }

  setExit(id: number, exit: MemberCredential['exit']): void {
    const credential = this.credentialOf(id);
    if (credential) credential.exit = exit;
  }

  /** The visitor who has waited longest for the seat, and has never had it taken from them. */
  nextInLine(guestId: number | null): number | null {
    return [...this.connected.keys()].find((id) => id !== guestId && !this.credentialOf(id)?.exit) ?? null;
  }

  /** A repeated key keeps its id. A full list drops its oldest credential that is neither a player's nor in use. */
  issueCredential(
    token: string,
    newcomerKey: string | undefined,
    playerIds: readonly (number | null | undefined)[],
  ): MemberCredential {
    const lost = this.unconfirmedCredential(newcomerKey);
    if (lost) return Object.assign(lost, { token });
    const credential = { id: (this.credentials.at(-1)?.id ?? HOST_MEMBER_ID) + 1, token, newcomerKey };
    const stale = this.credentials.find(({ id }) => !playerIds.includes(id) && !this.connected.has(id));
    const isCrowded = this.credentials.length >= MAX_CREDENTIALS;
    this.credentials = [...this.credentials.filter((each) => !isCrowded || each !== stale), credential];
    return credential;
  }

  /** Closes the member's earlier link, if there is one. */
  connect(id: number, link: PeerLink, contentId: string | null): ConnectedVisitor {
    const earlier = this.connected.get(id)?.link;
    sendToVisitor(earlier, { type: 'replaced' });
    earlier?.close('hung-up');
    const visitor = { id, link, contentId, chatLimit: new RateLimiter(RECEIVED_CHAT_RATE, this.clock) };
    this.connected.set(id, visitor);
    this.limitBandwidth(visitor);
    return visitor;
  }

  update(): void {
    for (const visitor of this.connected.values()) {
      this.limitBandwidth(visitor);
      visitor.link.update();
    }
  }

  allowsChat({ id, chatLimit }: ConnectedVisitor): boolean {
    return chatLimit.trySpend() && (!this.isSpectating(id) || this.sharedChat.trySpend());
  }

  sendToAll(message: HostMessage): void {
    for (const { link } of this.connected.values()) sendToVisitor(link, message);
  }

  /** Sends the content to each visitor who does not have it. */
  shareContent({ id, bytes }: ContentBundle): void {
    for (const visitor of this.connected.values()) {
      if (visitor.contentId !== id) visitor.link.sendMessage('content', bytes);
      visitor.contentId = id;
    }
  }

  private limitBandwidth({ id, link }: ConnectedVisitor): void {
    link.sendLimit = this.isSpectating(id) ? this.sharedBytes : undefined;
  }
}
