import * as v from 'valibot';
import { MAX_INPUT_BYTES, NO_INPUT, type TickInputs } from '../../../net';
import { textSchema, wholeNumberSchema } from '../../content/schema/values';
import type { Hash, Ticks } from '../../fixed';
import { COMMAND_FIELDS, ALL_PLAYERS, type Command, type CommandKind, type Rules } from '../../sim';
import { decodeCommands, encodeCommand } from '../command-codec';
import { packReplayBlock, unpackReplayBlock } from './block';
import { decodeKeyframeOrThrow, type DecodedKeyframe } from './keyframe';
import { KEYFRAME_TICKS, MAX_REPLAY_TICKS_BLOCK_BYTES } from './limits';
import { REPLAY_MIGRATIONS, migrationsSince, type UnmigratedCommand } from './migrate';
import { labelReplayErrors, ReplayError } from './replay-error';

/**
 * Up to 10 s of a match, packed: in `moves` the ticks that led to `endTick`, and in `keyframe` the state there. The
 * first segment has no ticks, nor has one after an unrecorded stretch. The keys are stored in IndexedDB.
 */
export interface ReplaySegment {
  readonly endTick: Ticks;
  readonly tickCount: Ticks;
  readonly moves: Uint8Array;
  readonly keyframe: Uint8Array;
}

/** One tick of a replay: both players' inputs, and the state's hash after them. */
export interface RecordedTick {
  readonly inputs: TickInputs;
  readonly hash: Hash;
}

export const NO_INPUTS: TickInputs = [NO_INPUT, NO_INPUT];

const StoredCommandSchema = v.objectWithRest({ kind: textSchema(64) }, v.number());
const TicksJson = v.object({
  revision: wholeNumberSchema(0, 0xffff),
  /** For each command: the index of its tick in the block, its player, and its kind and fields. */
  commands: v.array(
    v.tuple([wholeNumberSchema(0, KEYFRAME_TICKS), v.picklist(ALL_PLAYERS), StoredCommandSchema]),
  ),
});

export function encodeRecordedTicks(ticks: readonly RecordedTick[]): Uint8Array {
  const commands = ticks.flatMap(({ inputs }, at) =>
    ALL_PLAYERS.flatMap((player) => decodeCommands(inputs[player]).map((command) => [at, player, command])),
  );
  const hashes = Int32Array.from(ticks, ({ hash }) => hash);
  return packReplayBlock({ revision: REPLAY_MIGRATIONS.length, commands }, hashes);
}

export function decodeReplaySegmentTicks(segment: ReplaySegment): RecordedTick[] {
  const part = `The stretch from tick ${replaySegmentStartTick(segment)} to tick ${segment.endTick}`;
  return labelReplayErrors(part, () => decodeRecordedTicks(segment.moves, segment.tickCount));
}

export function decodeRecordedTicks(bytes: Uint8Array, tickCount: Ticks): RecordedTick[] {
  const { description, words: hashes } = unpackReplayBlock(bytes, TicksJson, MAX_REPLAY_TICKS_BLOCK_BYTES);
  if (hashes.length !== tickCount) throw new ReplayError('it has the wrong number of hashes');
  const migrations = migrationsSince(description.revision);
  const ticks = Array.from(hashes, (hash) => ({
    inputs: [NO_INPUT, NO_INPUT] as [Uint8Array, Uint8Array],
    hash: hash >>> 0,
  }));
  for (const [at, player, stored] of description.commands) {
    for (const migration of migrations) migration.command?.(stored);
    const inputs = ticks.at(at)?.inputs;
    // Twice the limit leaves room for fields that commands have gained since.
    if (!inputs || inputs[player].length > 2 * MAX_INPUT_BYTES)
      throw new ReplayError('it has too many commands');
    const command = toCommand(stored);
    if (command) inputs[player] = Uint8Array.of(...inputs[player], ...encodeCommand(command));
  }
  return ticks;
}

function toCommand(stored: UnmigratedCommand): Command | undefined {
  if (!Object.hasOwn(COMMAND_FIELDS, stored.kind)) return undefined;
  const fields: readonly string[] = COMMAND_FIELDS[stored.kind as CommandKind];
  const values = fields.map((field) => [field, Number(stored[field]) | 0]);
  return { kind: stored.kind, ...Object.fromEntries(values) } as Command;
}

export function replaySegmentStartTick({ endTick, tickCount }: ReplaySegment): Ticks {
  return endTick - tickCount;
}

export function readSegmentKeyframe(
  { keyframe: bytes, endTick }: ReplaySegment,
  rules: Rules,
): DecodedKeyframe {
  return labelReplayErrors(`The keyframe at tick ${endTick}`, () => {
    const keyframe = decodeKeyframeOrThrow(bytes, rules);
    if (keyframe.tick !== endTick) throw new ReplayError(`it shows tick ${keyframe.tick}`);
    return keyframe;
  });
}
