import { ByteReader, ByteWriter } from '../bytes';
import type { Clock } from '../clock';
import { RateLimit } from './rate-limit';

const PING_INTERVAL_MS = 250;
const PING_SMOOTHING = 1 / 8;

/** Twice what a peer asks for, so that nobody can fill our line with our own answers. */
const PONG_RATE = { perSecond: 8, burst: 16 };

export const SILENCE_LIMIT_MS = 8000;

/** A longer gap between updates means that we were frozen, and the peer's packets may be waiting unread. */
const MAX_SILENCE_PER_UPDATE_MS = 1000;

const PING = 0;
const PONG = 1;

/** Measures the round trip and the peer's silence. A packet is its kind u8 and the pinger's clock u32. */
export class Heartbeat {
  pingMs: number | undefined;
  silenceMs = 0;
  private updatedAtMs: number;
  private nextPingAtMs: number;
  private readonly pongLimit: RateLimit;

  constructor(
    private readonly clock: Clock,
    private readonly send: (packet: Uint8Array) => void,
  ) {
    this.updatedAtMs = this.nextPingAtMs = clock();
    this.pongLimit = new RateLimit(PONG_RATE, clock);
  }

  update(): void {
    const nowMs = this.clock();
    this.silenceMs += Math.min(nowMs - this.updatedAtMs, MAX_SILENCE_PER_UPDATE_MS);
    this.updatedAtMs = nowMs;
    if (nowMs < this.nextPingAtMs) return;
    this.nextPingAtMs = nowMs + PING_INTERVAL_MS;
    this.send(encode(PING, nowMs));
  }

  /** Anything at all from the peer shows that it is there. */
  heard(): void {
    this.silenceMs = 0;
  }

  receive(packet: Uint8Array): void {
    const reader = new ByteReader(packet);
    const kind = reader.u8();
    const sentAtMs = reader.u32();
    if (reader.overran) return;
    if (kind === PING && this.pongLimit.allows()) this.send(encode(PONG, sentAtMs));
    if (kind === PONG) this.measure((this.clock() - sentAtMs) >>> 0);
  }

  private measure(roundTripMs: number): void {
    if (roundTripMs > SILENCE_LIMIT_MS) return;
    this.pingMs ??= roundTripMs;
    this.pingMs += (roundTripMs - this.pingMs) * PING_SMOOTHING;
  }
}

function encode(kind: number, clockMs: number): Uint8Array {
  return new ByteWriter(5).u8(kind).u32(clockMs).finish();
}
