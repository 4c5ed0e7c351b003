// A message is: match u16, kind u8, tick u32, then the state hashes from that tick on, or that tick's state.
import { ByteReader, ByteWriter } from '../bytes';
import type { Timeline } from './timeline';

/** The first tick at which the two games differed, with both serialized states. `remote` is untrusted. */
export interface Desync {
  tick: number;
  local: Uint8Array;
  remote: Uint8Array;
}

export interface InquestMessage {
  match: number;
  kind: typeof HASHES | typeof STATE;
  tick: number;
  body: Uint8Array;
}

const HASHES = 0;
const STATE = 1;
const HEADER_BYTES = 7;
const HASH_BYTES = 4;

export function decodeInquestMessage(bytes: Uint8Array): InquestMessage | undefined {
  const reader = new ByteReader(bytes);
  const match = reader.u16();
  const kind = reader.u8();
  const tick = reader.u32();
  if (reader.overran || (kind !== HASHES && kind !== STATE)) return undefined;
  return { match, kind, tick, body: reader.rest() };
}

interface InquestOptions<Snapshot> {
  match: number;
  timeline: Timeline<Snapshot>;
  agreedTick: number;
  send(message: Uint8Array): void;
  onVerdict?(desync: Desync): void;
}

/**
 * Finds where two stopped games parted. Each side sends the hashes of all its ticks that were never agreed.
 * The first bad tick is in both lists, so both sides pick it out alike and send their state of it.
 */
export class Inquest<Snapshot> {
  private awaited: InquestMessage['kind'] | undefined = HASHES;
  private finding: Omit<Desync, 'remote'> | undefined;

  constructor(private readonly options: InquestOptions<Snapshot>) {
    const { timeline, agreedTick } = options;
    const hashes = new ByteWriter((timeline.confirmedTick - agreedTick) * HASH_BYTES);
    for (let tick = agreedTick + 1; tick <= timeline.confirmedTick; tick++) {
      hashes.u32(timeline.hashes.stateHashAt(tick));
    }
    this.send(HASHES, agreedTick + 1, hashes.finish());
  }

  receive({ kind, tick, body }: InquestMessage): void {
    if (kind !== this.awaited) return;
    this.awaited = kind === HASHES ? STATE : undefined;
    if (kind === HASHES) this.compareHashes(tick, new ByteReader(body));
    else if (tick === this.finding?.tick) this.options.onVerdict?.({ ...this.finding, remote: body.slice() });
  }

  private compareHashes(firstTick: number, peerHashes: ByteReader): void {
    const { timeline, agreedTick } = this.options;
    for (let tick = firstTick; tick <= timeline.confirmedTick && peerHashes.remaining >= HASH_BYTES; tick++) {
      const peerHash = peerHashes.u32();
      if (tick <= agreedTick || peerHash === timeline.hashes.stateHashAt(tick)) continue;
      this.finding = { tick, local: timeline.serialize(tick) };
      this.send(STATE, tick, this.finding.local);
      return;
    }
  }

  private send(kind: InquestMessage['kind'], tick: number, body: Uint8Array): void {
    const message = new ByteWriter(HEADER_BYTES + body.length).u16(this.options.match).u8(kind).u32(tick);
    this.options.send(message.bytes(body).finish());
  }
}
