// Plays any content at random, and throws at the first value that leaves its range.
import { Bot } from '../../../src/bot';
import { RandomPlayer } from '../../../src/bot/random-player';
import { ONE, SeededRandom } from '../../../src/fixed';
import { decodeCommands, encodeCommands } from '../../../src/match/command-codec';
import { decodeReplay, ReplayRecorder } from '../../../src/match/replay';
import { verifyReplay } from '../../../src/match/replay/verify';
import {
  createWorld,
  SAPPER_ACTIONS,
  hashSnapshot,
  fortRows,
  snapshotWorld,
  ALL_PLAYERS,
  Snapshot,
  step,
} from '../../../src/sim';
import { findStateFault } from '../../../src/sim/state/check';
import { findWideValue, widenColumns } from '../invariant-checks';
import { openScreen } from './screen';

const TICKS = 480;
const TICKS_PER_FRAME = 15;
/** The lobby's least, usual and greatest handicap. */
const INCOME_SHARES = [ONE / 4, ONE, 4 * ONE];

/** Commands that a random player would take minutes to find: every gun firing, and the sapper riding. */
function openingCommands(world, player, random: SeededRandom) {
  const act = (action) => ({ kind: 'act', deed: SAPPER_ACTIONS.indexOf(action) });
  if (world.tick === 0) {
    const guns = fortRows(world.devices, player).map((row) => world.devices.id[row]);
    return [
      ...guns.map((gun) => ({ kind: 'keepFiring', gun, on: 1 })),
      { kind: 'call', vehicle: random.below(2), station: player, spot: 0 },
      ...(random.chance(70) ? [act('mount')] : []),
    ];
  }
  return random.chance(1) ? [act(random.pick(['hire', 'mount', 'plant']))] : [];
}

const isWhole = (value) =>
  typeof value === 'object'
    ? Object.values(value).every(isWhole)
    : typeof value !== 'number' || Number.isSafeInteger(value);

/** Plays a match and verifies its replay. `onEvent` gets every event, and `advance` replaces the simulation's `step`. */
export async function playAndReadBack(content, seed, onEvent, advance = step) {
  const { rules } = content;
  const random = new SeededRandom(~seed);
  const incomeShares = ALL_PLAYERS.map(() => random.pick(INCOME_SHARES));
  const options = { seed, truceTicks: 0, timeLimitTicks: 0, incomeShares };
  const recorder = new ReplayRecorder({ content, options, names: ['', ''], version: '', startedAtMs: 0 });
  const players = ALL_PLAYERS.map((player) => [
    new RandomPlayer(rules, player, seed, { busyPercent: 20 }),
    { think: (world) => openingCommands(world, player, random) },
    ...(random.chance(50) ? [new Bot(rules, player, 'hard', seed)] : []),
  ]);

  const world = widenColumns(createWorld(rules, options));
  const { presentation, show } = await openScreen(world, rules);
  const snapshot = new Snapshot();
  const check = (fault) => {
    if (fault) throw new Error(`seed ${seed}, tick ${world.tick}: ${fault}`);
  };
  check(findStateFault(world, rules));
  while (world.tick < TICKS) {
    const commands = players.map((sources) => sources.flatMap((source) => source.think(world)));
    check(!isWhole(commands) && `a player ordered ${JSON.stringify(commands)}`);
    // As on the wire, where each field is an int32.
    const inputs = commands.map(encodeCommands);
    presentation.beforeTick();
    advance(world, rules, inputs.map(decodeCommands), (event) => {
      check(!isWhole(event) && `an event is ${JSON.stringify(event)}`);
      presentation.onEvent(event);
      onEvent(event);
    });
    check(findWideValue(world) ?? findStateFault(world, rules));
    if (world.tick % TICKS_PER_FRAME === 0) show(commands[0]);
    snapshotWorld(world, snapshot);
    recorder.record(world.tick, snapshot, inputs, hashSnapshot(snapshot));
  }
  // This runs it all again, on the int32 columns that players have.
  return verifyReplay(decodeReplay(recorder.toFile()));
}
