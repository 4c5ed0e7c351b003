import type { Clock } from '../../../net';
import { opponentOf, type Rules } from '../../sim';
import type { LobbyState } from '../lobby/state';
import { decodeKeyframe } from '../replay';
import { decodeFeed } from './feed';
import { WatchedMatch } from './watched-match';

type HostsMatch = NonNullable<LobbyState['match']>;

interface GalleryPage {
  /** Asks the host for a keyframe, and all the ticks after it. */
  ask(): void;
  show(match: WatchedMatch): void;
}

/** A spectator's end of the broadcast. */
export class Gallery {
  private current: { readonly hosts: HostsMatch; readonly rules: Rules } | undefined;
  private watched: WatchedMatch | undefined;
  private askedOffer: number | undefined;
  /** From asking until the keyframe comes, ticks belong to no match of ours. */
  private isAwaitingStart = false;

  constructor(
    private readonly clock: Clock,
    private readonly page: GalleryPage,
  ) {}

  /** Takes what the lobby's state says of its latest match. */
  follow(hosts: HostsMatch, rules: Rules): void {
    const { offer } = hosts.ticket.terms;
    this.current = { hosts, rules };
    if (this.watched?.ticket.terms.offer === offer) this.watched.ending = hosts.ending ?? undefined;
    const hasMissedEnd = this.watched?.ticket.terms.offer === offer && !this.watched.isOver;
    if ((!hosts.isLive && !hasMissedEnd) || this.askedOffer === offer) return;
    this.askedOffer = offer;
    this.isAwaitingStart = true;
    this.page.ask();
  }

  /** For a new link, which the host is not yet feeding. */
  askAgain(): void {
    this.askedOffer = undefined;
  }

  hostLeft(): void {
    const { watched } = this;
    if (watched && !watched.isOver)
      watched.ending = { winner: opponentOf(watched.ticket.terms.hostSide), reason: 'left' };
  }

  update(): void {
    const { watched, current } = this;
    watched?.session.update();
    if (!watched?.hasStrayed || this.isAwaitingStart || !current) return;
    this.askAgain();
    this.follow(current.hosts, current.rules);
  }

  receive(bytes: Uint8Array): void {
    const { current } = this;
    const feed = decodeFeed(bytes);
    if (!feed || feed.offer !== current?.hosts.ticket.terms.offer) return;
    if ('ticks' in feed) return this.isAwaitingStart ? undefined : this.watched?.feed(feed.ticks, feed.hash);
    const start = this.isAwaitingStart && decodeKeyframe(feed.keyframe, current.rules);
    if (!start) return;
    this.isAwaitingStart = false;
    this.watched = new WatchedMatch(current.rules, current.hosts.ticket, start, this.clock);
    this.watched.ending = current.hosts.ending ?? undefined;
    this.page.show(this.watched);
  }
}
