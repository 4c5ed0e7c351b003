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
  if (bytes.length > MAX_MESSAGE_BYTES) {
    throw new RangeError(`A message of ${bytes.length} bytes is over the limit of ${MAX_MESSAGE_BYTES}.`);
  }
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

/** Puts messages together again. The pieces of two messages never interleave. */
export class MessageAssembler {
  private message: Message | undefined;
  private filledBytes = 0;

  add(piece: Uint8Array): Message | 'incomplete' | 'malformed' {
    const reader = new ByteReader(piece);
    const topic = reader.u8();
    const bytesToCome = reader.u32();
    const payload = reader.rest();
    if (reader.overran || bytesToCome > MAX_MESSAGE_BYTES) return 'malformed';
    if (payload.length !== Math.min(bytesToCome, PAYLOAD_BYTES)) return 'malformed';

    const message = (this.message ??= { topic, bytes: new Uint8Array(bytesToCome) });
    if (topic !== message.topic || bytesToCome !== message.bytes.length - this.filledBytes)
      return 'malformed';
    message.bytes.set(payload, this.filledBytes);
    this.filledBytes += payload.length;
    if (this.filledBytes < message.bytes.length) return 'incomplete';

    this.message = undefined;
    this.filledBytes = 0;
    return message;
  }
}
