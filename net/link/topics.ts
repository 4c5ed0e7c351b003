import { MAX_MESSAGE_BYTES } from './pieces';
import type { Rate } from './rate-limit';

const KIB = 1024;
const MIB = 1024 * KIB;

/**
 * What a link carries, with the size and rate of the messages that it accepts. Each burst allows for all that
 * piles up while the receiver is frozen. A topic's number on the wire is its place here.
 */
export const TOPIC_LIMITS = {
  heartbeat: { maxBytes: 0, perSecond: 0, burst: 0 },
  goodbye: { maxBytes: 1, perSecond: 0, burst: 1 },
  /** To the host. Like `lobby`, it must keep its place, so that any two versions can tell each other theirs. */
  request: { maxBytes: 4 * KIB, perSecond: 10, burst: 100 },
  /** From the host. */
  lobby: { maxBytes: 16 * KIB, perSecond: 60, burst: 600 },
  session: { maxBytes: 2 * MIB, perSecond: 5, burst: 50 },
  stance: { maxBytes: KIB, perSecond: 5, burst: 50 },
  content: { maxBytes: MAX_MESSAGE_BYTES, perSecond: 5, burst: 20 },
  spectate: { maxBytes: 2 * MIB, perSecond: 20, burst: 200 },
} as const satisfies Record<string, Rate & { maxBytes: number }>;

export type Topic = keyof typeof TOPIC_LIMITS;
export const TOPICS = Object.keys(TOPIC_LIMITS) as Topic[];

/** For all topics together. A match sends about 70 a second. */
export const PACKET_RATE: Rate = { perSecond: 300, burst: 1000 };
