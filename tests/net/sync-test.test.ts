import { expect, test } from 'vitest';
import { NO_INPUT, runSyncTest, type TickInputs } from '../../net';
import { decodeToyState, DIGEST_INDEX, FAULT_INDEX, TICK_INDEX, ToyGame } from './toy-game';

const inputsAt = (tick: number): TickInputs => [tick % 40 === 39 ? Uint8Array.of(tick) : NO_INPUT, NO_INPUT];
const options = { ticks: 200, depthTicks: 8, inputsAt };

test('a deterministic game passes, rolled back on every tick, and ends as it does without rollback', () => {
  const game = new ToyGame();
  const straight = new ToyGame();
  for (let tick = 0; tick < 200; tick++) straight.advance(inputsAt(tick));
  expect(runSyncTest(game, options)).toBeUndefined();
  expect(game.calls.load).toBe(200);
  expect(game.state).toEqual(straight.state);
});

test('state kept outside the snapshot is caught at the first tick that uses it', () => {
  class WithUnsavedState extends ToyGame {
    private commandCount = 0;
    override advance(inputs: TickInputs) {
      super.advance(inputs);
      if (inputs[0].length > 0) this.state[FAULT_INDEX] = ++this.commandCount;
    }
  }
  const { tick, first, rerun } = runSyncTest(new WithUnsavedState(), options)!;
  expect(tick).toBe(40);
  expect([first, rerun].map((state) => decodeToyState(state)[FAULT_INDEX])).toEqual([1, 2]);
});

test('a field that load skips is caught', () => {
  class WithPartialLoad extends ToyGame {
    override load(from: Int32Array) {
      this.state[TICK_INDEX] = from[TICK_INDEX];
    }
  }
  const { tick, first, rerun } = runSyncTest(new WithPartialLoad(), options)!;
  expect(tick).toBe(1);
  expect(decodeToyState(first)[DIGEST_INDEX]).not.toBe(decodeToyState(rerun)[DIGEST_INDEX]);
});
