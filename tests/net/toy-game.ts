import type { Game, Inputs } from '../../net';
import { ByteWriter } from '../../net/bytes';
import { chainHash } from '../../src/fixed/hash';

export const TICK = 0;
export const DIGEST = 1;
export const STRAY = 2;

/** The least of games: its digest depends on every input byte, on its player and on its tick. */
export class ToyGame implements Game<Int32Array> {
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

  advance(inputs: Inputs) {
    const { state } = this;
    state[TICK]++;
    for (const input of inputs) {
      state[DIGEST] = input.reduce(chainHash, chainHash(state[DIGEST], input.length));
    }
    state[STRAY] = state[TICK] === this.faultyTick && this.faultyRuns-- > 0 ? 1 : 0;
  }

  hash(snapshot: Int32Array) {
    this.calls.hash++;
    return snapshot.reduce(chainHash, 0);
  }

  serialize(snapshot: Int32Array) {
    return new ByteWriter(12).u32(snapshot[TICK]).u32(snapshot[DIGEST]).u32(snapshot[STRAY]).finish();
  }

  deserialize(bytes: Uint8Array) {
    return bytes.length === this.state.byteLength ? deserialize(bytes) : undefined;
  }
}

export const deserialize = (bytes: Uint8Array) => new Int32Array(bytes.slice().buffer);

/** The hashes of ticks 1 and on, in a run that never rolls back. */
export function straightRun(inputsByTick: Inputs[]) {
  const game = new ToyGame();
  return inputsByTick.map((inputs) => {
    game.advance(inputs);
    return game.hash(game.state);
  });
}
