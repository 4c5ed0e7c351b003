import * as v from 'valibot';
import { listSchema, textSchema, wholeNumberSchema } from '../../content/schema/values';
import { hashWords, type Hash, type Ticks } from '../../fixed';
import { hashSnapshot, restoreWorld, World, type Rules, type Snapshot } from '../../sim';
import { findStateFault } from '../../sim/state/check';
import { fieldNamesOf, namedStateFromWords, snapshotFromNamed } from '../../sim/state/named';
import { packReplayBlock, unpackReplayBlock } from './block';
import { MAX_REPLAY_KEYFRAME_BYTES } from './limits';
import { REPLAY_MIGRATIONS, migrationsSince } from './migrate';
import { ReplayError } from './replay-error';

const KeyframeJson = v.object({
  revision: wholeNumberSchema(0, 0xffff),
  hash: v.number(),
  tables: listSchema(v.tuple([textSchema(64), listSchema(textSchema(64), 256)]), 64),
});

export interface DecodedKeyframe {
  readonly snapshot: Snapshot;
  readonly tick: Ticks;
  /** The hash that was stored. It equals the snapshot's hash unless the state's layout has changed since. */
  readonly hash: Hash;
  /** Whether the keyframe was written by an earlier version of the simulation. */
  readonly isMigrated: boolean;
}

let scratchWorld: World | undefined;
const scratch = () => (scratchWorld ??= new World());

/** Loads a snapshot into a shared world, for reading. The next call into this module overwrites that world. */
export function loadScratchWorld(snapshot: Snapshot): World {
  return restoreWorld(scratch(), snapshot);
}

/** Compresses a snapshot, together with the names of its fields. */
export function encodeKeyframe(snapshot: Snapshot): Uint8Array {
  return packReplayBlock(
    { revision: REPLAY_MIGRATIONS.length, hash: hashSnapshot(snapshot), tables: fieldNamesOf(scratch()) },
    snapshot.words.subarray(0, snapshot.wordCount),
  );
}

/** Unpacks a keyframe and checks that it is safe to run under these rules. Throws a ReplayError if not. */
export function decodeKeyframeOrThrow(bytes: Uint8Array, rules: Rules): DecodedKeyframe {
  const { description, words } = unpackReplayBlock(bytes, KeyframeJson, MAX_REPLAY_KEYFRAME_BYTES);
  const { revision, hash, tables } = description;
  if (hashWords(words, words.length) !== hash) throw new ReplayError('its state does not match its hash');
  const state = namedStateFromWords(words, tables);
  if (!state) throw new ReplayError('its state does not match its list of fields');
  for (const migration of migrationsSince(revision)) migration.state?.(state);
  const snapshot = snapshotFromNamed(state, scratch());
  if (!snapshot) throw new ReplayError('it holds more than a world can');
  const world = loadScratchWorld(snapshot);
  const fault = findStateFault(world, rules);
  if (fault) throw new ReplayError(fault);
  return { snapshot, tick: world.tick, hash, isMigrated: revision < REPLAY_MIGRATIONS.length };
}

/** Like `decodeKeyframeOrThrow`, but returns only the snapshot, or undefined in place of throwing. */
export function tryDecodeKeyframe(bytes: Uint8Array, rules: Rules): Snapshot | undefined {
  try {
    return decodeKeyframeOrThrow(bytes, rules).snapshot;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}
