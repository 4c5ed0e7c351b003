// The battle between two real sessions, with a latency so high that each of the peer's commands causes a rollback.
import {
  INPUT_DELAY_TICKS,
  PeerLink,
  RollbackSession,
  SimulatedNetwork,
  TICK_MS,
  MAX_PREDICTION_TICKS,
} from '../../../net';
import { compileRules, type UncompiledRuleset } from '../../../src/content';
import { encodeCommand } from '../../../src/match/command-codec';
import { ReplayRecorder } from '../../../src/match/replay';
import { STANDARD_SETUP, toMatchOptions } from '../../../src/match/setup';
import { SimRollbackAdapter } from '../../../src/match/sim-rollback-adapter';
import {
  createWorld,
  ignoreEvents,
  NO_ID,
  ALL_PLAYERS,
  step,
  type Rules,
  type TickCommands,
} from '../../../src/sim';
import { MatchPresentation } from '../../../src/view/presentation';
import { battleCommands, WARM_UP_TICKS } from '../../battle';
import { millisecondsOf } from '../../timing';

const UPDATE_INTERVAL_MS = 4;
const WARM_UP_ROLLBACKS = 10;

export interface TimedRollback {
  readonly depthTicks: number;
  /** The time of each `update` that the rollback took, including the new ticks, hashes, recording and packet that were due. */
  readonly updatesMs: number[];
}

/** The battle's commands for each tick. The peer adds one that does nothing, but could not have been predicted. */
function planCommands(rules: Rules, ticks: number, everyTicks: number): TickCommands[] {
  const world = createWorld(rules);
  return Array.from({ length: WARM_UP_TICKS + ticks }, (_, tick) => {
    const [left, right] = battleCommands(world, rules);
    step(world, rules, [left, right], ignoreEvents);
    const isDue = tick % everyTicks === 0 && tick > WARM_UP_TICKS - WARM_UP_ROLLBACKS * everyTicks;
    return [left, isDue ? [...right, { kind: 'fire', gun: NO_ID }] : right];
  });
}

/** Plays on for `ticks` after the battle has warmed up, with a rollback every `everyTicks`. */
export function run(
  ruleset: UncompiledRuleset,
  depthTicks: number,
  ticks: number,
  everyTicks: number,
): TimedRollback[] {
  const rules = compileRules(ruleset, () => 'the battle');
  const commands = planCommands(rules, ticks, everyTicks);
  const options = toMatchOptions(STANDARD_SETUP, 1);
  // No rollback is deeper than the window, so a still higher latency makes every rollback that deep.
  const latencyTicks =
    depthTicks < MAX_PREDICTION_TICKS ? depthTicks + INPUT_DELAY_TICKS : 1.25 * MAX_PREDICTION_TICKS;
  const rttMs = 2 * latencyTicks * TICK_MS;
  const network = new SimulatedNetwork({ seed: 1, rttMs, jitterMs: 0, lossPercent: 0 });
  const content = { ruleset, rules, modNames: [] };
  const recorder = new ReplayRecorder({ content, options, names: ['', ''], version: '', startedAtMs: 0 });
  // The network's clock stands still during an update, so the real time spent is added to the session's clock.
  let updateBeganMs: number | undefined;
  const spentMs = () => (updateBeganMs === undefined ? 0 : performance.now() - updateBeganMs);

  const [ours, peer] = ALL_PLAYERS.map((player) => {
    const game = new SimRollbackAdapter(rules, options);
    const link = new PeerLink(network.transports[player], network.clock);
    const clock = () => network.clock() + spentMs();
    const onConfirmed = player === ALL_PLAYERS[0] ? recorder.record : undefined;
    const session = new RollbackSession({
      game,
      localPlayer: player,
      link,
      clock,
      matchNumber: 1,
      onConfirmed,
    });
    return { player, game, link, session, queuedTick: 0 };
  });
  const shown = (ours.game.observer = new MatchPresentation(ours.game.world, rules));

  const rollbacks: TimedRollback[] = [];
  while (ours.session.tick < WARM_UP_TICKS + ticks) {
    network.advance(UPDATE_INTERVAL_MS);
    for (const page of [ours, peer]) {
      const { player, link, session } = page;
      link.update();
      while (page.queuedTick <= session.tick)
        for (const command of commands[page.queuedTick++]?.[player] ?? [])
          session.queueInput(encodeCommand(command));
    }
    peer.session.update();

    const { session, game } = ours;
    const earlier = session.stats.rollbacks;
    updateBeganMs = performance.now();
    const updatesMs: number[] = [];
    do updatesMs.push(millisecondsOf(() => session.update()));
    while (game.world.tick < session.tick);
    updateBeganMs = undefined;

    const { rollbacks: count, lastRollbackTicks, desyncs } = session.stats;
    if (desyncs > 0) throw new Error('The sessions desynced.');
    if (count > earlier && session.tick > WARM_UP_TICKS)
      rollbacks.push({ depthTicks: lastRollbackTicks, updatesMs });
    shown.update(session.tickFraction);
    shown.dispatchEvents();
  }
  return rollbacks;
}
