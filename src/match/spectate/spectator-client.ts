import type { Clock } from '../../../net';
import type { Rules } from '../../sim';
import type { LobbyMatchStatus } from '../lobby/state';
import { tryDecodeKeyframe } from '../replay';
import { decodeSpectatorMessage } from './spectator-message';
import { SpectatedMatch } from './spectated-match';

/** How long to wait for a match's last ticks. A host that has reloaded since the match ended has none to send. */
const MISSED_END_WAIT_MS = 5000;

interface Owner {
  /** Asks the host for a keyframe, and all the ticks after it. */
  requestKeyframe(): void;
  show(match: SpectatedMatch): void;
  hide(match: SpectatedMatch): void;
}

/** A spectator's end of the host's broadcast: requests keyframes, and runs the match from them. */
export class SpectatorClient {
  private current: { readonly status: LobbyMatchStatus; readonly rules: Rules } | undefined;
  private watched: SpectatedMatch | undefined;
  private requestedOffer: number | undefined;
  /** Ticks that arrive between a request and its keyframe are dropped. */
  private isAwaitingKeyframe = false;
  private awaitsEndUntilMs: number | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly owner: Owner,
  ) {}

  /** Takes what the lobby's state says of its latest match, with that match's rules if they are at hand. */
  follow(status: LobbyMatchStatus, matchRules: Rules | undefined): void {
    const { offer } = status.ticket.terms;
    const watched = this.watched?.ticket.terms.offer === offer ? this.watched : undefined;
    if (!watched || !status.isLive) this.awaitsEndUntilMs ??= this.clock() + MISSED_END_WAIT_MS;
    const wasOver = watched?.isOver;
    if (watched) watched.ending = status.ending ?? undefined;
    const isWanted = status.isLive || [wasOver, watched?.isOver].includes(false);
    const rules = matchRules ?? watched?.rules;
    this.current = rules && { status, rules };
    if (!rules || !isWanted || this.requestedOffer === offer) return;
    this.requestedOffer = offer;
    this.isAwaitingKeyframe = true;
    this.owner.requestKeyframe();
  }

  /** Makes the next `follow` request a keyframe again, as is needed on a new link. */
  forgetRequest(): void {
    this.requestedOffer = undefined;
  }

  /** Stops watching, for a spectator who has become a player. */
  close(): void {
    this.watched = this.current = undefined;
  }

  update(): void {
    const { watched, current } = this;
    if (!watched) return;
    watched.update();
    const isOverdue = this.clock() > (this.awaitsEndUntilMs ?? Infinity);
    if (isOverdue && !watched.isOver && watched.session.state !== 'running') {
      this.watched = undefined;
      this.owner.hide(watched);
    } else if (watched.hasDiverged && !this.isAwaitingKeyframe && current) {
      this.forgetRequest();
      this.follow(current.status, current.rules);
    }
  }

  receive(bytes: Uint8Array): void {
    const { current } = this;
    const message = decodeSpectatorMessage(bytes);
    if (!message || message.offer !== current?.status.ticket.terms.offer) return;
    if ('ticks' in message) {
      if (!this.isAwaitingKeyframe && message.offer === this.watched?.ticket.terms.offer)
        this.watched.feed(message.ticks, message.hash);
      return;
    }
    const start = this.isAwaitingKeyframe && tryDecodeKeyframe(message.keyframe, current.rules);
    if (!start) return;
    this.isAwaitingKeyframe = false;
    this.awaitsEndUntilMs = current.status.isLive ? undefined : this.clock() + MISSED_END_WAIT_MS;
    this.watched = new SpectatedMatch(current.rules, current.status.ticket, start, this.clock);
    this.watched.ending = current.status.ending ?? undefined;
    this.owner.show(this.watched);
  }
}
