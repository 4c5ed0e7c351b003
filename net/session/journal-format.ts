// A journal record is: version u8, kind u8, match number u32, player u8, its body, and a checksum u32.
import { hashWords, type Hash } from '../../src/fixed/hash';
import { ByteReader, ByteWriter } from '../bytes';
import type { PlayerIndex } from '../game';
import type { InputMacReceipt } from './input-mac';
import { inputSpansBytes, readInputSpans, writeInputSpans, type InputSpanPair } from './span-codec';

/** The stored form of a `PeerSyncState`, with both players' inputs from some tick on. */
export interface JournalTail {
  readonly agreed: { tick: number; chainedHash: Hash };
  readonly epoch: number;
  readonly ackedTick: number;
  readonly receipt: InputMacReceipt;
  readonly digests: readonly [Hash, Hash];
  readonly spans: InputSpanPair;
}

/** The state at an agreed tick. It has its own tail, since a crash may lose the separately stored one. */
interface Checkpoint {
  readonly tail: JournalTail;
  readonly state: Uint8Array;
}

/** Whose journal it is. Each record names its owner, so that one from another match is refused. */
export interface JournalMatchAndPlayer {
  /** The same on both peers, and different from the previous match on the same link. */
  readonly matchNumber: number;
  readonly localPlayer: PlayerIndex;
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
const SYNC_STATE_BYTES = 33;
const CHECKSUM_BYTES = 4;

export const encodeJournalTail = (owner: JournalMatchAndPlayer, tail: JournalTail) =>
  encode(TAIL, owner, tail, new Uint8Array(0));
export const decodeJournalTail = (owner: JournalMatchAndPlayer, bytes: Uint8Array) =>
  decode(TAIL, owner, bytes).tail;
export const encodeCheckpoint = (owner: JournalMatchAndPlayer, { tail, state }: Checkpoint) =>
  encode(CHECKPOINT, owner, tail, state);
export const decodeCheckpoint = (owner: JournalMatchAndPlayer, bytes: Uint8Array) =>
  decode(CHECKPOINT, owner, bytes);

function encode(
  kind: number,
  owner: JournalMatchAndPlayer,
  tail: JournalTail,
  state: Uint8Array,
): Uint8Array {
  const { agreed, epoch, ackedTick, receipt, digests, spans } = tail;
  const bodyBytes = SYNC_STATE_BYTES + inputSpansBytes(spans) + state.length;
  const writer = new ByteWriter(HEADER_BYTES + bodyBytes + CHECKSUM_BYTES);
  writer.u8(VERSION).u8(kind).u32(owner.matchNumber).u8(owner.localPlayer);
  writer.u32(agreed.tick + 1);
  writer.u32(agreed.chainedHash).u8(epoch).u32(ackedTick);
  for (const word of [...receipt.endTicks, receipt.mac, ...digests]) writer.u32(word);
  return writeJournalChecksum(writeInputSpans(writer, spans).bytes(state).u32(0).finish());
}

/** Writes a record's checksum into its last four bytes. The record must start at offset 0 of its buffer. */
export function writeJournalChecksum(record: Uint8Array): Uint8Array {
  const bodyBytes = record.length - CHECKSUM_BYTES;
  const wordCount = Math.ceil(bodyBytes / 4);
  const checksum =
    hashWords(new Int32Array(record.fill(0, bodyBytes).buffer, 0, wordCount), wordCount) ^ bodyBytes;
  new DataView(record.buffer).setInt32(bodyBytes, checksum, true);
  return record;
}

function decode(kind: number, owner: JournalMatchAndPlayer, bytes: Uint8Array): Checkpoint {
  if (bytes.length < HEADER_BYTES + CHECKSUM_BYTES) throw new JournalError('damaged');
  const reader = new ByteReader(bytes.subarray(0, -CHECKSUM_BYTES));
  const version = reader.u8();
  if (version !== VERSION) throw new JournalError('version', ` (${version}, not ${VERSION}).`);
  const isIntact = writeJournalChecksum(new Uint8Array(bytes)).every((byte, i) => byte === bytes[i]);
  if (!isIntact || reader.u8() !== kind) throw new JournalError('damaged');
  if (reader.u32() !== owner.matchNumber >>> 0 || reader.u8() !== owner.localPlayer)
    throw new JournalError('other-match');

  const agreed = { tick: reader.u32() - 1, chainedHash: reader.u32() };
  const [epoch, ackedTick] = [reader.u8(), reader.u32()];
  const receipt = { endTicks: [reader.u32(), reader.u32()] as const, mac: reader.u32() };
  const digests = [reader.u32(), reader.u32()] as const;
  const spans = readInputSpans(reader);
  if (!spans) throw new JournalError('damaged');
  return { tail: { agreed, epoch, ackedTick, receipt, digests, spans }, state: reader.rest() };
}
