import type { RollbackGame, TickInputs } from '../game';
import { SnapshotLog } from '../session/snapshot-log';

interface SyncTestOptions {
  ticks: number;
  /** How far to roll back after each tick. */
  depthTicks: number;
  /** Returns the inputs that advance the game from `tick`. Called once a tick, with the game at that tick. */
  inputsAt(tick: number): TickInputs;
}

/**
 * Rolls back after every tick and checks that each rerun tick comes out as it first did. With no network,
 * this finds state that `save` or `load` misses, and anything else that `advance` should not depend on.
 * Returns the first tick that differed, with both serialized states.
 */
export function runSyncTest<Snapshot>(game: RollbackGame<Snapshot>, options: SyncTestOptions) {
  const { ticks, depthTicks, inputsAt } = options;
  const firstRun = new SnapshotLog(game);
  const rerun = game.createSnapshot();
  const recent: { tick: number; inputs: TickInputs; hash: number }[] = [];
  firstRun.save(0);

  for (let newestTick = 1; newestTick <= ticks; newestTick++) {
    const newestInputs = inputsAt(newestTick - 1);
    game.advance(newestInputs);
    firstRun.save(newestTick);
    recent.push({ tick: newestTick, inputs: newestInputs, hash: game.hash(firstRun.at(newestTick)) });
    if (recent.length > depthTicks) recent.shift();

    const startTick = newestTick - recent.length;
    firstRun.releaseBefore(startTick);
    game.load(firstRun.at(startTick));
    for (const { tick, inputs, hash } of recent) {
      game.advance(inputs);
      game.save(rerun);
      if (game.hash(rerun) === hash) continue;
      return { tick, first: game.serialize(firstRun.at(tick)), rerun: game.serialize(rerun) };
    }
  }
  return undefined;
}
