import * as v from 'valibot';
import { list, text, wholeNumber } from '../../content/schema/values';
import { hashWords, type Hash, type Ticks } from '../../fixed';
import { hashSnapshot, restoreWorld, World, type Rules, type Snapshot } from '../../sim';
import { findStateFault } from '../../sim/state/check';
import { fieldNamesOf, namedStateFromWords, snapshotFromNamed } from '../../sim/state/named';
import { packBlock, unpackBlock } from './block';
import { MAX_KEYFRAME_BYTES } from './limits';
import { MIGRATIONS, migrationsSince } from './migrate';
import { ReplayError } from './replay-error';

const Description = v.object({
  revision: wholeNumber(0, 0xffff),
  hash: v.number(),
  tables: list(v.tuple([text(64), list(text(64), 256)]), 64),
});

export interface Keyframe {
  readonly snapshot: Snapshot;
  readonly tick: Ticks;
  /** As its writer had it, which is the snapshot's own unless the layout has changed since. */
  readonly hash: Hash;
  /** Whether its writer had an earlier simulation than this one. */
  readonly isMigrated: boolean;
}

let scratchWorld: World | undefined;
const scratch = () => (scratchWorld ??= new World());

/** A snapshot as a world to read. It is on loan until this module is next called. */
export function inspect(snapshot: Snapshot): World {
  return restoreWorld(scratch(), snapshot);
}

/** Compressed, and with the names of its fields. */
export function encodeKeyframe(snapshot: Snapshot): Uint8Array {
  return packBlock(
    { revision: MIGRATIONS.length, hash: hashSnapshot(snapshot), tables: fieldNamesOf(scratch()) },
    snapshot.words.subarray(0, snapshot.wordCount),
  );
}

/** A state that is safe to run under these rules, or a ReplayError. */
export function readKeyframe(bytes: Uint8Array, rules: Rules): Keyframe {
  const { description, words } = unpackBlock(bytes, Description, MAX_KEYFRAME_BYTES);
  const { revision, hash, tables } = description;
  if (hashWords(words, words.length) !== hash) throw new ReplayError('its state does not match its hash');
  const state = namedStateFromWords(words, tables);
  if (!state) throw new ReplayError('its state does not match its list of fields');
  for (const migration of migrationsSince(revision)) migration.state?.(state);
  const snapshot = snapshotFromNamed(state, scratch());
  if (!snapshot) throw new ReplayError('it holds more than a world can');
  const world = inspect(snapshot);
  const fault = findStateFault(world, rules);
  if (fault) throw new ReplayError(fault);
  return { snapshot, tick: world.tick, hash, isMigrated: revision < MIGRATIONS.length };
}

/** As `readKeyframe`, for a caller that has no use for the reason. */
export function decodeKeyframe(bytes: Uint8Array, rules: Rules): Snapshot | undefined {
  try {
    return readKeyframe(bytes, rules).snapshot;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}
