// The battle between two real sessions, on a line so long that each of the peer's commands causes a rollback.
import {
  INPUT_DELAY_TICKS,
  PeerLink,
  RollbackSession,
  SimulatedNetwork,
  TICK_MS,
  MAX_PREDICTION_TICKS,
} from '../../../net';
import { compileRules, type Ruleset } from '../../../src/content';
import { encodeCommand } from '../../../src/match/command-codec';
import { Recorder } from '../../../src/match/replay';
import { STANDARD_SETUP, toMatchOptions } from '../../../src/match/setup';
import { SiegeGame } from '../../../src/match/siege-game';
import {
  createWorld,
  ignoreEvents,
  NO_ID,
  PLAYERS,
  step,
  type Rules,
  type TickCommands,
} from '../../../src/sim';
import { Presentation } from '../../../src/view/presentation';
import { battleCommands, WARM_UP_TICKS } from '../../battle';
import { millisecondsOf } from '../../timing';

const BEAT_MS = 4;
const WARM_UP_ROLLBACKS = 10;

export interface Rollback {
  readonly depthTicks: number;
  /** Of each `update` that it took. They include the new ticks, hashes, recording and packet that were due. */
  readonly stretchesMs: number[];
}

/** The battle's own orders. The peer adds one that does nothing, but could not have been predicted. */
function planOrders(rules: Rules, ticks: number, everyTicks: number): TickCommands[] {
  const world = createWorld(rules);
  return Array.from({ length: WARM_UP_TICKS + ticks }, (_, tick) => {
    const [left, right] = battleCommands(world, rules);
    step(world, rules, [left, right], ignoreEvents);
    const isDue = tick % everyTicks === 0 && tick > WARM_UP_TICKS - WARM_UP_ROLLBACKS * everyTicks;
    return [left, isDue ? [...right, { kind: 'fire', gun: NO_ID }] : right];
  });
}

/** Plays on for `ticks` after the battle has warmed up, with a rollback every `everyTicks`. */
export function run(ruleset: Ruleset, depthTicks: number, ticks: number, everyTicks: number): Rollback[] {
  const rules = compileRules(ruleset, () => 'the battle');
  const orders = planOrders(rules, ticks, everyTicks);
  const options = toMatchOptions(STANDARD_SETUP, 1);
  // No rollback is deeper than the window, so a still longer line makes them all that deep.
  const lineTicks =
    depthTicks < MAX_PREDICTION_TICKS ? depthTicks + INPUT_DELAY_TICKS : 1.25 * MAX_PREDICTION_TICKS;
  const rttMs = 2 * lineTicks * TICK_MS;
  const network = new SimulatedNetwork({ seed: 1, rttMs, jitterMs: 0, lossPercent: 0 });
  const content = { ruleset, rules, modNames: [] };
  const recorder = new Recorder({ content, options, names: ['', ''], version: '', startedAtMs: 0 });
  // The network's clock stands still during an update, and a session must feel how long that takes.
  let updateBeganMs: number | undefined;
  const spentMs = () => (updateBeganMs === undefined ? 0 : performance.now() - updateBeganMs);

  const [ours, peer] = PLAYERS.map((player) => {
    const game = new SiegeGame(rules, options);
    const link = new PeerLink(network.transports[player], network.clock);
    const clock = () => network.clock() + spentMs();
    const onConfirmed = player === PLAYERS[0] ? recorder.record : undefined;
    const session = new RollbackSession({
      game,
      localPlayer: player,
      link,
      clock,
      matchNumber: 1,
      onConfirmed,
    });
    return { player, game, link, session, orderedTick: 0 };
  });
  const shown = (ours.game.watcher = new Presentation(ours.game.world, rules));

  const rollbacks: Rollback[] = [];
  while (ours.session.tick < WARM_UP_TICKS + ticks) {
    network.advance(BEAT_MS);
    for (const page of [ours, peer]) {
      const { player, link, session } = page;
      link.update();
      while (page.orderedTick <= session.tick)
        for (const command of orders[page.orderedTick++]?.[player] ?? [])
          session.queueInput(encodeCommand(command));
    }
    peer.session.update();

    const { session, game } = ours;
    const earlier = session.stats.rollbacks;
    updateBeganMs = performance.now();
    const stretchesMs: number[] = [];
    do stretchesMs.push(millisecondsOf(() => session.update()));
    while (game.world.tick < session.tick);
    updateBeganMs = undefined;

    const { rollbacks: count, lastRollbackTicks, desyncs } = session.stats;
    if (desyncs > 0) throw new Error('The sessions fell out of step.');
    if (count > earlier && session.tick > WARM_UP_TICKS)
      rollbacks.push({ depthTicks: lastRollbackTicks, stretchesMs });
    shown.update(session.tickFraction);
    shown.announce();
  }
  return rollbacks;
}
