// A message crosses the reliable channel as pieces: topic u8, bytes of the message still to come u32, payload.
import { ByteReader, ByteWriter } from '../bytes';
import { MAX_PIECE_BYTES } from './transport';

export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

const HEADER_BYTES = 5;
const PAYLOAD_BYTES = MAX_PIECE_BYTES - HEADER_BYTES;

export interface Message {
  topic: number;
  bytes: Uint8Array;
}

export function splitMessage({ topic, bytes }: Message): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  let at = 0;
  do {
    const payload = bytes.subarray(at, at + PAYLOAD_BYTES);
    const piece = new ByteWriter(HEADER_BYTES + payload.length).u8(topic).u32(bytes.length - at);
    pieces.push(piece.bytes(payload).finish());
    at += payload.length;
  } while (at < bytes.length);
  return pieces;
}

/** Asked once for each message, before any room is made for it. */
export type Gate = (topic: number, byteCount: number) => 'take' | 'skip' | 'over-limit';

/** Puts messages together again. The pieces of two messages never interleave. */
export class MessageAssembler {
  /** `bytes` is undefined for a message that is being skipped. */
  private open: { topic: number; bytesToCome: number; bytes: Uint8Array | undefined } | undefined;

  constructor(private readonly gate: Gate) {}

  /** The message in hand is not going to be finished. */
  breakOff(): void {
    this.open = undefined;
  }

  add(piece: Uint8Array): Message | 'nothing-yet' | 'garbled' | 'over-limit' {
    const reader = new ByteReader(piece);
    const topic = reader.u8();
    const bytesToCome = reader.u32();
    const payload = reader.rest();
    if (reader.overran || payload.length !== Math.min(bytesToCome, PAYLOAD_BYTES)) return 'garbled';

    if (!this.open) {
      const verdict = this.gate(topic, bytesToCome);
      if (verdict === 'over-limit') return verdict;
      this.open = { topic, bytesToCome, bytes: verdict === 'take' ? new Uint8Array(bytesToCome) : undefined };
    }
    const { open } = this;
    if (topic !== open.topic || bytesToCome !== open.bytesToCome) return 'garbled';
    open.bytes?.set(payload, open.bytes.length - bytesToCome);
    open.bytesToCome -= payload.length;
    if (open.bytesToCome > 0) return 'nothing-yet';

    this.open = undefined;
    return open.bytes ? { topic, bytes: open.bytes } : 'nothing-yet';
  }
}
