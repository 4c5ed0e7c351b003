import { expect, test } from 'vitest';
import { NO_INPUT, runSyncTest, type Inputs } from '../../net';
import { deserialize, DIGEST, STRAY, TICK, ToyGame } from './toy-game';

const inputsAt = (tick: number): Inputs => [tick % 40 === 39 ? Uint8Array.of(tick) : NO_INPUT, NO_INPUT];
const options = { ticks: 200, depthTicks: 8, inputsAt };

test('a sound game passes, rolled back on every tick, and ends where a straight run does', () => {
  const game = new ToyGame();
  const straight = new ToyGame();
  for (let tick = 0; tick < 200; tick++) straight.advance(inputsAt(tick));
  expect(runSyncTest(game, options)).toBeUndefined();
  expect(game.calls.load).toBe(200);
  expect(game.state).toEqual(straight.state);
});

test('state kept outside the snapshot is caught at the first tick that uses it', () => {
  class Forgetful extends ToyGame {
    private commandCount = 0;
    override advance(inputs: Inputs) {
      super.advance(inputs);
      if (inputs[0].length > 0) this.state[STRAY] = ++this.commandCount;
    }
  }
  const { tick, first, rerun } = runSyncTest(new Forgetful(), options)!;
  expect(tick).toBe(40);
  expect([first, rerun].map((state) => deserialize(state)[STRAY])).toEqual([1, 2]);
});

test('a field that load skips is caught', () => {
  class HalfLoaded extends ToyGame {
    override load(from: Int32Array) {
      this.state[TICK] = from[TICK];
    }
  }
  const { tick, first, rerun } = runSyncTest(new HalfLoaded(), options)!;
  expect(tick).toBe(1);
  expect(deserialize(first)[DIGEST]).not.toBe(deserialize(rerun)[DIGEST]);
});
