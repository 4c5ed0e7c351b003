// A record is: version u8, kind u8, match u32, player u8, its body, and a checksum u32 of all before it.
import { hashWords, type Hash } from '../../src/fixed/hash';
import { ByteReader, ByteWriter } from '../bytes';
import type { Player } from '../game';
import type { Receipt } from './notary';
import { bytesOfSpans, readSpans, writeSpans, type Spans } from './span-codec';

/** A ledger, with both players' inputs from some tick on. */
export interface Tail {
  readonly agreed: { tick: number; chainedHash: Hash };
  readonly round: number;
  readonly ackedTick: number;
  readonly receipt: Receipt;
  readonly digests: readonly [Hash, Hash];
  readonly spans: Spans;
}

/** The state at the tail's agreed tick. It needs no other tail, which a crash may have lost. */
export interface Checkpoint {
  readonly tail: Tail;
  readonly state: Uint8Array;
}

export interface Owner {
  readonly match: number;
  readonly localPlayer: Player;
}

const PROBLEMS = {
  damaged: 'The saved match is damaged.',
  version: 'The saved match is in a format that this version cannot read',
  'other-match': 'What was saved belongs to another match.',
  incomplete: 'A part of the saved match is missing.',
  diverged: 'The saved match does not come out as it was played.',
};

export class JournalError extends Error {
  override readonly name = 'JournalError';

  constructor(
    readonly problem: keyof typeof PROBLEMS,
    detail = '',
  ) {
    super(PROBLEMS[problem] + detail);
  }
}

const VERSION = 1;
const [TAIL, CHECKPOINT] = [0, 1];
const HEADER_BYTES = 7;
const LEDGER_BYTES = 33;
const CHECKSUM_BYTES = 4;

export const encodeTail = (owner: Owner, tail: Tail) => encode(TAIL, owner, tail, new Uint8Array(0));
export const decodeTail = (owner: Owner, bytes: Uint8Array) => decode(TAIL, owner, bytes).tail;
export const encodeCheckpoint = (owner: Owner, { tail, state }: Checkpoint) =>
  encode(CHECKPOINT, owner, tail, state);
export const decodeCheckpoint = (owner: Owner, bytes: Uint8Array) => decode(CHECKPOINT, owner, bytes);

function encode(kind: number, owner: Owner, tail: Tail, state: Uint8Array): Uint8Array {
  const { agreed, round, ackedTick, receipt, digests, spans } = tail;
  const writer = new ByteWriter(
    HEADER_BYTES + LEDGER_BYTES + bytesOfSpans(spans) + state.length + CHECKSUM_BYTES,
  );
  writer.u8(VERSION).u8(kind).u32(owner.match).u8(owner.localPlayer);
  writer
    .u32(agreed.tick + 1)
    .u32(agreed.chainedHash)
    .u8(round)
    .u32(ackedTick);
  for (const word of [...receipt.endTicks, receipt.seal, ...digests]) writer.u32(word);
  return withChecksum(writeSpans(writer, spans).bytes(state).u32(0).finish());
}

/** Fills in the last four bytes of a record that starts its own buffer. */
export function withChecksum(record: Uint8Array): Uint8Array {
  const bodyBytes = record.length - CHECKSUM_BYTES;
  const wordCount = Math.ceil(bodyBytes / 4);
  const checksum =
    hashWords(new Int32Array(record.fill(0, bodyBytes).buffer, 0, wordCount), wordCount) ^ bodyBytes;
  new DataView(record.buffer).setInt32(bodyBytes, checksum, true);
  return record;
}

function decode(kind: number, owner: Owner, bytes: Uint8Array): Checkpoint {
  if (bytes.length < HEADER_BYTES + CHECKSUM_BYTES) throw new JournalError('damaged');
  const reader = new ByteReader(bytes.subarray(0, -CHECKSUM_BYTES));
  const version = reader.u8();
  if (version !== VERSION) throw new JournalError('version', ` (${version}, not ${VERSION}).`);
  const isIntact = withChecksum(new Uint8Array(bytes)).every((byte, at) => byte === bytes[at]);
  if (!isIntact || reader.u8() !== kind) throw new JournalError('damaged');
  if (reader.u32() !== owner.match >>> 0 || reader.u8() !== owner.localPlayer)
    throw new JournalError('other-match');

  const agreed = { tick: reader.u32() - 1, chainedHash: reader.u32() };
  const [round, ackedTick] = [reader.u8(), reader.u32()];
  const receipt = { endTicks: [reader.u32(), reader.u32()] as const, seal: reader.u32() };
  const digests = [reader.u32(), reader.u32()] as const;
  const spans = readSpans(reader);
  if (!spans) throw new JournalError('damaged');
  return { tail: { agreed, round, ackedTick, receipt, digests, spans }, state: reader.rest() };
}
