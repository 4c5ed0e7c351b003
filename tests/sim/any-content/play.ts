// Plays any content at random, and throws at the first value that leaves its range.
import { Bot } from '../../../src/bot';
import { RandomPlayer } from '../../../src/bot/random-player';
import { ONE, SeededRandom } from '../../../src/fixed';
import { decodeCommands, encodeCommands } from '../../../src/match/command-codec';
import { decodeReplay, Recorder } from '../../../src/match/replay';
import { verifyReplay } from '../../../src/match/replay/verify';
import {
  createWorld,
  SAPPER_ACTIONS,
  hashSnapshot,
  rowsOwned,
  saveWorld,
  PLAYERS,
  Snapshot,
  step,
} from '../../../src/sim';
import { findStateFault } from '../../../src/sim/state/check';
import { findWideValue, widen } from '../invariant-checks';
import { openScreen } from './screen';

const TICKS = 480;
const TICKS_PER_FRAME = 15;
/** The lobby's least, usual and greatest handicap. */
const INCOME_SHARES = [ONE / 4, ONE, 4 * ONE];

/** What a random player would take minutes to get round to: every gun firing, and the sapper in a saddle or a boat. */
function hurry(world, side, random: SeededRandom) {
  const act = (deed) => ({ kind: 'act', deed: SAPPER_ACTIONS.indexOf(deed) });
  if (world.tick === 0) {
    const guns = rowsOwned(world.devices, side).map((row) => world.devices.id[row]);
    return [
      ...guns.map((gun) => ({ kind: 'keepFiring', gun, on: 1 })),
      { kind: 'call', vehicle: random.below(2), station: side, spot: 0 },
      ...(random.chance(70) ? [act('mount')] : []),
    ];
  }
  return random.chance(1) ? [act(random.pick(['hire', 'mount', 'plant']))] : [];
}

const isWhole = (value) =>
  typeof value === 'object'
    ? Object.values(value).every(isWhole)
    : typeof value !== 'number' || Number.isSafeInteger(value);

/** `onEvent` hears all that happens. `advance` stands in for the simulation's `step`. */
export async function playAndReadBack(content, seed, onEvent, advance = step) {
  const { rules } = content;
  const random = new SeededRandom(~seed);
  const incomeShares = PLAYERS.map(() => random.pick(INCOME_SHARES));
  const options = { seed, truceTicks: 0, timeLimitTicks: 0, incomeShares };
  const recorder = new Recorder({ content, options, names: ['', ''], version: '', startedAtMs: 0 });
  const players = PLAYERS.map((side) => [
    new RandomPlayer(rules, side, seed, { busyPercent: 20 }),
    { think: (world) => hurry(world, side, random) },
    ...(random.chance(50) ? [new Bot(rules, side, 'hard', seed)] : []),
  ]);

  const world = widen(createWorld(rules, options));
  const { shown, show } = await openScreen(world, rules);
  const snapshot = new Snapshot();
  const check = (fault) => {
    if (fault) throw new Error(`seed ${seed}, tick ${world.tick}: ${fault}`);
  };
  check(findStateFault(world, rules));
  while (world.tick < TICKS) {
    const commands = players.map((side) => side.flatMap((player) => player.think(world)));
    check(!isWhole(commands) && `a player ordered ${JSON.stringify(commands)}`);
    // As on the wire, where each field is an int32.
    const inputs = commands.map(encodeCommands);
    shown.beforeTick();
    advance(world, rules, inputs.map(decodeCommands), (event) => {
      check(!isWhole(event) && `an event is ${JSON.stringify(event)}`);
      shown.onEvent(event);
      onEvent(event);
    });
    check(findWideValue(world) ?? findStateFault(world, rules));
    if (world.tick % TICKS_PER_FRAME === 0) show(commands[0]);
    saveWorld(world, snapshot);
    recorder.record(world.tick, snapshot, inputs, hashSnapshot(snapshot));
  }
  // This runs it all again, on the int32 columns that players have.
  return verifyReplay(decodeReplay(recorder.toFile()));
}
