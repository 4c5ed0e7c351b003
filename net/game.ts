import type { Hash } from '../src/fixed/hash';

export type Player = 0 | 1;

export const PLAYERS = [0, 1] as const;

/** What each player did in one tick: whole commands, back to back. The other player's may be any bytes. */
export type Inputs = readonly [Uint8Array, Uint8Array];

/** "Nothing new", which is also the prediction for a player who has not been heard yet. */
export const NO_INPUT: Uint8Array = new Uint8Array(0);

/** All that the netcode knows of a game. "The state at tick N" is the state after N advances. */
export interface Game<Snapshot> {
  /** Makes room for one state. Snapshots are reused, so `save` must overwrite all that it held. */
  createSnapshot(): Snapshot;
  save(into: Snapshot): void;
  load(from: Snapshot): void;
  advance(inputs: Inputs): void;
  hash(snapshot: Snapshot): Hash;
  /** For checkpoints, and to report a desync. */
  serialize(snapshot: Snapshot): Uint8Array;
  /** Only ever given this machine's own bytes. Undefined if they do not fit this game. */
  deserialize(bytes: Uint8Array): Snapshot | undefined;
}
