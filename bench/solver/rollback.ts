import assert from 'node:assert';
import {
  hashSnapshot,
  ignoreEvents,
  NO_COMMANDS,
  restoreWorld,
  snapshotWorld,
  Snapshot,
  step,
} from '../../src/sim';
import type { OtherEngines } from './other-engines';
import type { TrussScene } from './scene';
import { batchTimerOf, timeInTurns, type BatchTimer } from '../timing';

const ROLLBACK_TICKS = 30;

export function timeSnapshots(scene: TrussScene, others: OtherEngines) {
  const world = scene.start();
  const snapshot = new Snapshot();
  const expectedHash = hashSnapshot(snapshotWorld(world));
  const oursMs = batchTimerOf(() => {
    restoreWorld(world, snapshotWorld(world, snapshot));
    assert(hashSnapshot(snapshot) === expectedHash);
  });
  return timeInTurns({ oursMs, rapierMs: others.timeRapierSnapshot }, { turns: 40, callsPerTurn: 50 });
}

/** The deepest rollback: a restore, then every tick run, saved and hashed again. */
export function timeRollbacks(scene: TrussScene) {
  const timers = { steadyMs: rollbackTimer(scene, 0), withBreakMs: rollbackTimer(scene, 1) };
  return timeInTurns(timers, { turns: 40, callsPerTurn: 4 });
}

/** Breaking a strut rebuilds the topology twice: at the break, and on restoring the state before it. */
function rollbackTimer({ rules, start }: TrussScene, brokenStruts: number): BatchTimer {
  const world = start();
  const origin = snapshotWorld(world);
  const snapshots = Array.from({ length: ROLLBACK_TICKS }, () => new Snapshot());
  const survivors = world.struts.count - brokenStruts;
  const hashes = new Uint32Array(ROLLBACK_TICKS);
  return batchTimerOf(() => {
    restoreWorld(world, origin);
    for (let tick = 0; tick < ROLLBACK_TICKS; tick++) {
      if (tick === ROLLBACK_TICKS / 2) world.struts.hp.fill(0, 100, 100 + brokenStruts);
      step(world, rules, NO_COMMANDS, ignoreEvents);
      hashes[tick] = hashSnapshot(snapshotWorld(world, snapshots[tick]));
    }
    assert(world.struts.count === survivors);
  });
}
