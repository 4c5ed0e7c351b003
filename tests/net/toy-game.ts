import type { RollbackGame, TickInputs } from '../../net';
import { ByteWriter } from '../../net/bytes';
import { chainHash } from '../../src/fixed/hash';

// The fields of a toy game's state.
export const TICK_INDEX = 0;
export const DIGEST_INDEX = 1;
export const FAULT_INDEX = 2;

/** A minimal game: its digest depends on every input byte, on its player and on its tick. */
export class ToyGame implements RollbackGame<Int32Array> {
  readonly state = new Int32Array(3);
  readonly calls = { createSnapshot: 0, load: 0, hash: 0 };
  /** The one tick, if any, whose state has a wrong value. The next tick is right again. */
  faultyTick = -1;
  /** How many runs of that tick go wrong. */
  faultyRuns = Infinity;

  createSnapshot() {
    this.calls.createSnapshot++;
    return new Int32Array(this.state.length);
  }

  save(into: Int32Array) {
    into.set(this.state);
  }

  load(from: Int32Array) {
    this.calls.load++;
    this.state.set(from);
  }

  advance(inputs: TickInputs) {
    const { state } = this;
    state[TICK_INDEX]++;
    for (const input of inputs) {
      state[DIGEST_INDEX] = input.reduce(chainHash, chainHash(state[DIGEST_INDEX], input.length));
    }
    state[FAULT_INDEX] = state[TICK_INDEX] === this.faultyTick && this.faultyRuns-- > 0 ? 1 : 0;
  }

  hash(snapshot: Int32Array) {
    this.calls.hash++;
    return snapshot.reduce(chainHash, 0);
  }

  serialize(snapshot: Int32Array) {
    return new ByteWriter(12)
      .u32(snapshot[TICK_INDEX])
      .u32(snapshot[DIGEST_INDEX])
      .u32(snapshot[FAULT_INDEX])
      .finish();
  }

  deserialize(bytes: Uint8Array) {
    return bytes.length === this.state.byteLength ? decodeToyState(bytes) : undefined;
  }
}

export const decodeToyState = (bytes: Uint8Array) => new Int32Array(bytes.slice().buffer);

/** The hashes of ticks 1 and on, in a run that never rolls back. */
export function hashesWithoutRollback(inputsByTick: TickInputs[]) {
  const game = new ToyGame();
  return inputsByTick.map((inputs) => {
    game.advance(inputs);
    return game.hash(game.state);
  });
}
