// A replay or a saved game as one file; docs/replays.md gives the layout.
import { strFromU8, strToU8 } from 'fflate';
import { ByteReader, ByteWriter } from '../../../net/bytes';
import { chainHash, type Hash } from '../../fixed';
import { TEAMS } from '../../sim';
import { ENDING_REASONS, type DeclaredEnding } from '../match';
import { decodeReplayHeader, encodeReplayHeader, type ReplayHeader } from './header';
import { KEYFRAME_TICKS, MAX_REPLAY_BYTES, MAX_REPLAY_HOURS, MAX_REPLAY_SEGMENTS } from './limits';
import { MAX_REPLAY_TICKS, MEGABYTE } from './limits';
import { NEWER_VERSION_MESSAGE, playerFacingReplayError, ReplayError } from './replay-error';
import { replaySegmentStartTick, type ReplaySegment } from './segment';

export const REPLAY_EXTENSION = '.strutfall';
export const REPLAY_FORMAT_VERSION = 1;
const MAGIC = 'Strutfall replay';

const NONE = 0xff;

export interface Replay {
  readonly header: ReplayHeader;
  /** The segments in tick order. There is at least one. */
  readonly segments: readonly ReplaySegment[];
  readonly ending?: DeclaredEnding;
}

export function encodeReplay({ header, segments, ending }: Replay): Uint8Array {
  const outline = new ByteWriter(6)
    .u32(segments.length)
    .u8(ending ? ENDING_REASONS.indexOf(ending.reason) : NONE)
    .u8(ending?.winner ?? NONE);
  const parts = [outline.finish(), encodeReplayHeader(header), ...segments.map(encodeSegment)];
  const file = new ByteWriter(parts.reduce((sum, part) => sum + 8 + part.length, MAGIC.length + 2));
  file.bytes(strToU8(MAGIC)).u16(REPLAY_FORMAT_VERSION);
  for (const part of parts) file.u32(part.length).u32(checksumOf(part)).bytes(part);
  return file.finish();
}

export function checkReplaySize(byteCount: number): void {
  if (byteCount > MAX_REPLAY_BYTES)
    throw playerFacingReplayError(`It is larger than ${MAX_REPLAY_BYTES / MEGABYTE} MB`);
}

export function checkReplayFormat(format: number): void {
  if (format === REPLAY_FORMAT_VERSION) return;
  const message = `It is in format ${format}, and this game reads format ${REPLAY_FORMAT_VERSION}`;
  throw new ReplayError(message, format > REPLAY_FORMAT_VERSION ? NEWER_VERSION_MESSAGE : undefined);
}

/** Reads a replay file, or throws a ReplayError. Only the header is unpacked; a segment is fully checked when played. */
export function decodeReplay(bytes: Uint8Array): Replay {
  checkReplaySize(bytes.length);
  const file = new ByteReader(bytes);
  if (strFromU8(file.bytes(MAGIC.length)) !== MAGIC)
    throw playerFacingReplayError('It is not a Strutfall replay or saved game');
  checkReplayFormat(file.u16());

  const outline = new ByteReader(readPart(file, 'in its header'));
  const segmentCount = outline.u32();
  const reason = ENDING_REASONS.at(outline.u8());
  const winner = TEAMS.at(outline.u8()) ?? null;
  if (segmentCount < 1 || segmentCount > MAX_REPLAY_SEGMENTS)
    throw new ReplayError(`It has ${segmentCount} keyframes; expected 1 to ${MAX_REPLAY_SEGMENTS}`);
  const headerBytes = readPart(file, 'in its header');

  const segments: ReplaySegment[] = [];
  while (segments.length < segmentCount) {
    const last = segments.at(-1);
    const where = `after tick ${last?.endTick ?? 0}`;
    const segment = decodeSegment(readPart(file, where));
    if (segment.endTick > MAX_REPLAY_TICKS)
      throw playerFacingReplayError(`It is longer than ${MAX_REPLAY_HOURS} hours`);
    if (!canFollow(last, segment)) throw new ReplayError(`Its ticks are out of order ${where}`);
    segments.push(segment);
  }
  if (file.remaining > 0)
    throw new ReplayError(`It goes on past its end, at tick ${segments.at(-1)?.endTick}`);
  return { header: decodeReplayHeader(headerBytes), segments, ending: reason && { winner, reason } };
}

function canFollow(last: ReplaySegment | undefined, next: ReplaySegment) {
  if (next.tickCount === 0) return !last || next.endTick > last.endTick;
  return next.tickCount <= KEYFRAME_TICKS && replaySegmentStartTick(next) === last?.endTick;
}

function readPart(file: ByteReader, where: string) {
  const [length, checksum] = [file.u32(), file.u32()];
  const part = file.bytes(length);
  if (file.overran) throw new ReplayError(`It is cut short ${where}`, 'It is cut short');
  if (checksumOf(part) !== checksum) throw new ReplayError(`It is damaged ${where}`);
  return part;
}

function checksumOf(bytes: Uint8Array): Hash {
  let checksum = bytes.length;
  for (let at = 0; at < bytes.length; at++) checksum = chainHash(checksum, bytes[at]);
  return checksum;
}

function encodeSegment({ endTick, tickCount, moves, keyframe }: ReplaySegment) {
  const part = new ByteWriter(10 + moves.length + keyframe.length);
  return part.u32(endTick).u16(tickCount).u32(moves.length).bytes(moves).bytes(keyframe).finish();
}

function decodeSegment(bytes: Uint8Array): ReplaySegment {
  const part = new ByteReader(bytes);
  // The bytes are copied, since storing a view in IndexedDB would store the whole file with it.
  const [endTick, tickCount, moves] = [part.u32(), part.u16(), new Uint8Array(part.bytes(part.u32()))];
  return { endTick, tickCount, moves, keyframe: new Uint8Array(part.rest()) };
}
