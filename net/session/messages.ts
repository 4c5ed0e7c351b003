// What sessions say on the reliable channel. A message is: match u16, its kind's place in KINDS u8, its fields.
import type { Hash } from '../../src/fixed/hash';
import { ByteReader, ByteWriter } from '../bytes';
import { bytesOfSpans, readSpans, writeSpans, type Spans } from './span-codec';

/** A side's chained hashes of its unagreed ticks, as first run and as run again. */
export interface Account {
  kind: 'account';
  round: number;
  firstTick: number;
  hashes: readonly (readonly [first: Hash, rerun: Hash])[];
}

/** A side's state of the first tick that differed. */
export interface Evidence {
  kind: 'evidence';
  round: number;
  tick: number;
  state: Uint8Array;
}

export type SessionMessage =
  | Account
  | Evidence
  /** "My inputs end here, and you seem to know later ones." */
  | { kind: 'forgot'; endTicks: readonly [number, number] }
  | { kind: 'reminder'; seal: Hash; spans: Spans }
  /** "I have stopped for good." */
  | { kind: 'end'; hasForgotten: boolean };

const KINDS = ['account', 'evidence', 'forgot', 'reminder', 'end'] as const;
const HEADER_BYTES = 3;

export function encodeMessage(match: number, message: SessionMessage): Uint8Array {
  const begin = (bodyBytes: number) =>
    new ByteWriter(HEADER_BYTES + bodyBytes).u16(match).u8(KINDS.indexOf(message.kind));
  switch (message.kind) {
    case 'account': {
      const { round, firstTick, hashes } = message;
      const writer = begin(6 + 8 * hashes.length)
        .u8(round)
        .u32(firstTick)
        .u8(hashes.length);
      for (const hash of hashes.flat()) writer.u32(hash);
      return writer.finish();
    }
    case 'evidence':
      return begin(5 + message.state.length)
        .u8(message.round)
        .u32(message.tick)
        .bytes(message.state)
        .finish();
    case 'forgot':
      return begin(8).u32(message.endTicks[0]).u32(message.endTicks[1]).finish();
    case 'reminder':
      return writeSpans(begin(4 + bytesOfSpans(message.spans)).u32(message.seal), message.spans).finish();
    case 'end':
      return begin(1).u8(Number(message.hasForgotten)).finish();
  }
}

/** Undefined for bytes that are malformed, or of another match. */
export function decodeMessage(match: number, bytes: Uint8Array): SessionMessage | undefined {
  const reader = new ByteReader(bytes);
  const message = reader.u16() === match ? readMessage(reader) : undefined;
  return reader.overran || reader.remaining > 0 ? undefined : message;
}

function readMessage(reader: ByteReader): SessionMessage | undefined {
  const kind = KINDS.at(reader.u8());
  const pair = () => [reader.u32(), reader.u32()] as const;
  switch (kind) {
    case 'account':
      return {
        kind,
        round: reader.u8(),
        firstTick: reader.u32(),
        hashes: Array.from({ length: reader.u8() }, pair),
      };
    case 'evidence':
      return { kind, round: reader.u8(), tick: reader.u32(), state: reader.rest().slice() };
    case 'forgot':
      return { kind, endTicks: pair() };
    case 'reminder': {
      const [seal, spans] = [reader.u32(), readSpans(reader)];
      return spans && { kind, seal, spans };
    }
    case 'end': {
      const flag = reader.u8();
      return flag > 1 ? undefined : { kind, hasForgotten: flag === 1 };
    }
    default:
      return undefined;
  }
}
