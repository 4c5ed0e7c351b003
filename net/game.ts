import type { Hash } from '../src/fixed/hash';

export type PlayerIndex = number;

export const PLAYER_INDICES = [0, 1] as const;

/** Each player's input for one tick: whole commands, back to back. The peer's input may be any bytes. */
export type TickInputs = readonly [Uint8Array, Uint8Array];

/** An input with no commands. It is also the prediction for an input that has not arrived. */
export const NO_INPUT: Uint8Array = new Uint8Array(0);

/** What a game must implement for rollback. "The state at tick N" is the state after N advances. */
export interface RollbackGame<Snapshot> {
  /** Allocates room for one state. Snapshots are reused, so `save` must overwrite all of one. */
  createSnapshot(): Snapshot;
  save(into: Snapshot): void;
  load(from: Snapshot): void;
  advance(inputs: TickInputs): void;
  hash(snapshot: Snapshot): Hash;
  /** Encodes a state, for checkpoints and desync reports. */
  serialize(snapshot: Snapshot): Uint8Array;
  /** Decodes bytes that this page serialized, never a peer's. Undefined if they do not fit this game. */
  deserialize(bytes: Uint8Array): Snapshot | undefined;
}
