import { RateLimiter, type Clock, type PeerLink } from '../../../net';
import type { OnlineMatch } from '../online/online-match';
import { encodeSpectatorMessage, MAX_TICKS_PER_SPECTATOR_MESSAGE } from './spectator-message';

const FEED_INTERVAL_MS = 150;

/** How often a spectator may start over. Each start costs the host a keyframe to send. */
const START_RATE = { perSecond: 0.2, burst: 3 };

interface Spectator {
  readonly starts: RateLimiter;
  /** Undefined while the spectator waits for a keyframe. */
  nextTick: number | undefined;
}

/** Sends spectators a match: only keyframes and ticks whose hashes both players have agreed on. It never waits. */
export class SpectatorBroadcast {
  private readonly spectators = new Map<PeerLink, Spectator>();
  private nextFeedAtMs = 0;

  constructor(
    private readonly match: OnlineMatch,
    private readonly clock: Clock,
  ) {}

  /** Starts, or restarts, a spectator from the latest agreed keyframe. */
  add(link: PeerLink): void {
    const starts = this.spectators.get(link)?.starts ?? new RateLimiter(START_RATE, this.clock);
    this.spectators.set(link, { starts, nextTick: undefined });
  }

  update(): void {
    if (this.clock() < this.nextFeedAtMs) return;
    this.nextFeedAtMs = this.clock() + FEED_INTERVAL_MS;
    const agreedTick = Math.max(this.match.result?.tick ?? 0, this.match.session.stats.agreedTick);
    for (const [link, spectator] of this.spectators) {
      if (link.open) this.feed(link, spectator, agreedTick);
      else this.spectators.delete(link);
    }
  }

  private feed(link: PeerLink, spectator: Spectator, agreedTick: number): void {
    const { offer, recorder, session } = this.match;
    if (spectator.nextTick === undefined) {
      const start = recorder.keyframeAtOrBefore(agreedTick);
      if (!start || !spectator.starts.trySpend()) return;
      link.sendMessage('spectate', encodeSpectatorMessage({ offer, keyframe: start.bytes }));
      spectator.nextTick = start.tick;
    }
    const { nextTick } = spectator;
    const length = Math.min(agreedTick - nextTick, MAX_TICKS_PER_SPECTATOR_MESSAGE);
    if (length <= 0) return;
    const ticks = Array.from({ length }, (_, at) => recorder.inputsAt(nextTick + at));
    spectator.nextTick += length;
    const hash = session.hashAt(spectator.nextTick);
    link.sendMessage('spectate', encodeSpectatorMessage({ offer, ticks, hash }));
  }
}
