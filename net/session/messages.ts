// The reliable messages between sessions. Each is: match number u16, its kind's index in KINDS u8, its fields.
import type { Hash } from '../../src/fixed/hash';
import { ByteReader, ByteWriter } from '../bytes';
import { inputSpansBytes, readInputSpans, writeInputSpans, type InputSpanPair } from './span-codec';

/** The sender's chained hashes of its unagreed ticks, as first run and as rerun after a desync. */
export interface DesyncHashReport {
  kind: 'desync-hashes';
  epoch: number;
  firstTick: number;
  hashes: readonly (readonly [first: Hash, rerun: Hash])[];
}

/** The sender's serialized state at the first tick that differed. */
export interface DesyncStateReport {
  kind: 'desync-state';
  epoch: number;
  tick: number;
  state: Uint8Array;
}

export type SessionMessage =
  | DesyncHashReport
  | DesyncStateReport
  /** Asks for the inputs from these ticks on, which the sender lost in a crash. */
  | { kind: 'input-request'; endTicks: readonly [number, number] }
  /** Returns the requested inputs, with the requester's own MAC over them. */
  | { kind: 'input-reply'; mac: Hash; spans: InputSpanPair }
  /** The sender's session has failed, and will not continue. */
  | { kind: 'end'; hasLostInputs: boolean };

const KINDS = ['desync-hashes', 'desync-state', 'input-request', 'input-reply', 'end'] as const;
const HEADER_BYTES = 3;

export function encodeSessionMessage(matchNumber: number, message: SessionMessage): Uint8Array {
  const begin = (bodyBytes: number) =>
    new ByteWriter(HEADER_BYTES + bodyBytes).u16(matchNumber).u8(KINDS.indexOf(message.kind));
  switch (message.kind) {
    case 'desync-hashes': {
      const { epoch, firstTick, hashes } = message;
      const writer = begin(6 + 8 * hashes.length);
      writer.u8(epoch).u32(firstTick).u8(hashes.length);
      for (const hash of hashes.flat()) writer.u32(hash);
      return writer.finish();
    }
    case 'desync-state': {
      const { epoch, tick, state } = message;
      const writer = begin(5 + state.length);
      return writer.u8(epoch).u32(tick).bytes(state).finish();
    }
    case 'input-request':
      return begin(8).u32(message.endTicks[0]).u32(message.endTicks[1]).finish();
    case 'input-reply': {
      const { mac, spans } = message;
      return writeInputSpans(begin(4 + inputSpansBytes(spans)).u32(mac), spans).finish();
    }
    case 'end':
      return begin(1).u8(Number(message.hasLostInputs)).finish();
  }
}

/** Returns undefined for bytes that are malformed, or belong to another match. */
export function decodeSessionMessage(matchNumber: number, bytes: Uint8Array): SessionMessage | undefined {
  const reader = new ByteReader(bytes);
  const message = reader.u16() === matchNumber ? readMessage(reader) : undefined;
  return reader.overran || reader.remaining > 0 ? undefined : message;
}

function readMessage(reader: ByteReader): SessionMessage | undefined {
  const kind = KINDS.at(reader.u8());
  const pair = () => [reader.u32(), reader.u32()] as const;
  switch (kind) {
    case 'desync-hashes': {
      const [epoch, firstTick, length] = [reader.u8(), reader.u32(), reader.u8()];
      return { kind, epoch, firstTick, hashes: Array.from({ length }, pair) };
    }
    case 'desync-state':
      return { kind, epoch: reader.u8(), tick: reader.u32(), state: reader.rest().slice() };
    case 'input-request':
      return { kind, endTicks: pair() };
    case 'input-reply': {
      const [mac, spans] = [reader.u32(), readInputSpans(reader)];
      return spans && { kind, mac, spans };
    }
    case 'end': {
      const flag = reader.u8();
      return flag > 1 ? undefined : { kind, hasLostInputs: flag === 1 };
    }
    default:
      return undefined;
  }
}
