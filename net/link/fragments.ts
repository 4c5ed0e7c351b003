// A reliable message is sent as fragments. Each is: channel u8, bytes of the message remaining u32, payload.
import { ByteReader, ByteWriter } from '../bytes';
import { MAX_FRAGMENT_BYTES } from './transport';

export const MAX_REASSEMBLED_MESSAGE_BYTES = 16 * 1024 * 1024;

const HEADER_BYTES = 5;
const PAYLOAD_BYTES = MAX_FRAGMENT_BYTES - HEADER_BYTES;

export function fragmentMessage(channel: number, bytes: Uint8Array): Uint8Array[] {
  const fragments: Uint8Array[] = [];
  let offset = 0;
  do {
    const payload = bytes.subarray(offset, offset + PAYLOAD_BYTES);
    const fragment = new ByteWriter(HEADER_BYTES + payload.length).u8(channel).u32(bytes.length - offset);
    fragments.push(fragment.bytes(payload).finish());
    offset += payload.length;
  } while (offset < bytes.length);
  return fragments;
}

/** Decides what to do with an incoming message, once, before any memory is allocated for it. */
export type IncomingMessageFilter = (channel: number, byteCount: number) => 'accept' | 'skip' | 'over-limit';

/** Reassembles messages from their fragments. The fragments of two messages never interleave. */
export class MessageAssembler {
  /** The message being reassembled. `bytes` is undefined if it is being skipped. */
  private partial: { channel: number; remainingBytes: number; bytes: Uint8Array | undefined } | undefined;

  constructor(private readonly filter: IncomingMessageFilter) {}

  discardPartial(): void {
    this.partial = undefined;
  }

  add(fragment: Uint8Array) {
    const reader = new ByteReader(fragment);
    const channel = reader.u8();
    const remainingBytes = reader.u32();
    const payload = reader.rest();
    if (reader.overran || payload.length !== Math.min(remainingBytes, PAYLOAD_BYTES)) return 'garbled';

    if (!this.partial) {
      const decision = this.filter(channel, remainingBytes);
      if (decision === 'over-limit') return decision;
      const bytes = decision === 'accept' ? new Uint8Array(remainingBytes) : undefined;
      this.partial = { channel, remainingBytes, bytes };
    }
    const { partial } = this;
    if (channel !== partial.channel || remainingBytes !== partial.remainingBytes) return 'garbled';
    partial.bytes?.set(payload, partial.bytes.length - remainingBytes);
    partial.remainingBytes -= payload.length;
    if (partial.remainingBytes > 0) return 'incomplete';

    this.partial = undefined;
    return partial.bytes ? { channel, bytes: partial.bytes } : 'incomplete';
  }
}
