import { ByteReader, ByteWriter } from '../bytes';
import { ConditionTimer, type Clock } from '../clock';
import { RateLimiter } from './rate-limit';

const PING_INTERVAL_MS = 250;
const PING_SMOOTHING = 1 / 8;

/** Twice the rate of pings, so that a flood of pings cannot fill our uplink with pongs. */
const PONG_RATE = { perSecond: 8, burst: 16 };

/** A link ends after this long with nothing from the peer. */
export const DISCONNECT_TIMEOUT_MS = 8000;

const PING = 0;
const PONG = 1;

/** Measures the round trip and the peer's silence. A ping or pong is its kind u8 and the ping's time u32. */
export class Heartbeat {
  pingMs: number | undefined;
  readonly silence: ConditionTimer;
  private nextPingAtMs: number;
  private readonly pongLimit: RateLimiter;

  constructor(
    private readonly clock: Clock,
    private readonly send: (packet: Uint8Array) => void,
  ) {
    this.silence = new ConditionTimer(clock);
    this.nextPingAtMs = clock();
    this.pongLimit = new RateLimiter(PONG_RATE, clock);
  }

  update(): void {
    this.silence.update(true);
    const nowMs = this.clock();
    if (nowMs < this.nextPingAtMs) return;
    this.nextPingAtMs = nowMs + PING_INTERVAL_MS;
    this.send(encodePing(PING, nowMs));
  }

  /** Call for any traffic from the peer, not only for pongs. */
  resetSilence(): void {
    this.silence.elapsedMs = 0;
  }

  receive(packet: Uint8Array): void {
    const reader = new ByteReader(packet);
    const kind = reader.u8();
    const sentAtMs = reader.u32();
    if (reader.overran) return;
    if (kind === PING && this.pongLimit.trySpend()) this.send(encodePing(PONG, sentAtMs));
    const roundTripMs = (this.clock() - sentAtMs) >>> 0;
    if (kind !== PONG || roundTripMs > DISCONNECT_TIMEOUT_MS) return;
    this.pingMs ??= roundTripMs;
    this.pingMs += (roundTripMs - this.pingMs) * PING_SMOOTHING;
  }
}

function encodePing(kind: number, clockMs: number): Uint8Array {
  return new ByteWriter(5).u8(kind).u32(clockMs).finish();
}
