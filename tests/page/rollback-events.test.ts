// After any late input, the events shown, less those withdrawn, are those of a run that never rolled back.
import { expect, test } from 'vitest';
import { NO_INPUT } from '../../net';
import { MAX_PREDICTION_TICKS } from '../../net/session/limits';
import { RollbackTimeline } from '../../net/session/timeline';
import { RandomPlayer } from '../../src/bot/random-player';
import { SeededRandom, hypot } from '../../src/fixed';
import { encodeCommands } from '../../src/match/command-codec';
import { SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import { speedUpRulesForDesyncTest } from '../../src/match/desync-test/fast-paced-rules';
import { AlertTracker } from '../../src/scenes/input/alerts';
import { DEFAULT_MATCH_OPTIONS, fortRows, ALL_PLAYERS, Viewpoint } from '../../src/sim';
import { EVENT_DEDUPE_TOLERANCE } from '../../src/view/rollback-event-filter';
import { MatchPresentation } from '../../src/view/presentation';
import { MatchSounds } from '../../src/view/sound/match-sounds';
import { seedsUpTo } from '../net/two-sessions';
import { rulesWith } from '../support/content';
import { matchWithScene } from '../support/scene';

/** Long enough for every event of the last rollback to be repeated or withdrawn. */
const SETTLING_TICKS = MAX_PREDICTION_TICKS + EVENT_DEDUPE_TOLERANCE.ticks + 1;

/** A game on the left player's screen. `showing` holds each event that was shown and not withdrawn. */
function onScreen(rules, options = {}) {
  const game = new SimRollbackAdapter(rules, { ...DEFAULT_MATCH_OPTIONS, ...options });
  const presentation = (game.observer = new MatchPresentation(game.world, rules));
  const screen = {
    game,
    presentation,
    showing: new Set(),
    withdrawnCount: 0,
    timeline: new RollbackTimeline(game),
  };
  presentation.listen((event) => screen.showing.add(event));
  presentation.listenForUndone((event) => {
    expect(screen.showing.delete(event)).toBe(true);
    screen.withdrawnCount++;
  });
  return screen;
}

/** Plays each tick's pair of inputs. The right player's arrives `lateness(tick)` ticks late. */
function play(screen, inputs, { lateness = () => 0, isTimeUp = () => false, isFrame = () => true, onFrame }) {
  const { timeline, presentation } = screen;
  const inputAt = (tick, player) => inputs[tick]?.[player] ?? NO_INPUT;
  const endTick = inputs.length + SETTLING_TICKS;
  for (let heardTick = 0, now = 0; timeline.tick < endTick; now++) {
    while (heardTick <= timeline.tick && heardTick + lateness(heardTick) <= now)
      timeline.addInput(1, inputAt(heardTick++, 1));
    timeline.correctPredictions(isTimeUp);
    if (timeline.isMidRollback || timeline.tick - heardTick >= MAX_PREDICTION_TICKS) continue;
    timeline.addInput(0, inputAt(timeline.tick, 0));
    timeline.advance();
    if (!isFrame() && timeline.tick < endTick) continue;
    presentation.update(1);
    presentation.dispatchEvents();
    onFrame?.();
  }
  return screen;
}

/** Each tick's inputs, with these commands in them. */
const script = (tickCount, commands) =>
  Array.from({ length: tickCount }, (_, tick) =>
    ALL_PLAYERS.map((player) => encodeCommands(commands[tick]?.[player] ?? [])),
  );

test('a cannon shot that is learnt late, in the middle of a burst, is shown, and so is each round once', () => {
  const site = matchWithScene('Stand("machine-gun", 10) Stand("cannon", 20, 6)');
  const inputs = script(60, {
    0: [[], site.right.fireCommands('machine-gun', 0)],
    6: [[], site.right.fireCommands('cannon', 20)],
  });
  const screen = play(onScreen(site.rules), inputs, { lateness: (tick) => (tick < 6 ? 0 : 15) });
  const guns = [...screen.showing]
    .filter(({ kind }) => kind === 'fired')
    .map(({ device }) => site.rules.devices[device].saveName);
  expect(guns.toSorted()).toEqual(['cannon', ...Array(7).fill('machine-gun')]);
  expect(screen.withdrawnCount).toBe(0);
});

test('a loss that a rollback undoes is not announced any more, and its sound stops', () => {
  const site = matchWithScene('Stand("sniper", -10) Stand("sniper", 10)', {
    tune: { 'sniper-round': { Damage: 100 } },
  });
  const { rules } = site;
  const screen = onScreen(rules, { truceTicks: 10 });
  const keepFiring = { kind: 'keepFiring', gun: site.right.device('sniper').id, on: 1 };
  const [aimHigh] = site.right.fireCommands('sniper', 30);
  const alerts = new AlertTracker(new Viewpoint(screen.game.world, rules, 0));
  screen.presentation.listen((event) => alerts.note(event));
  screen.presentation.listenForUndone((event) => alerts.withdraw(event));
  const sounds = new MatchSounds(
    screen.presentation,
    new Viewpoint(screen.presentation.world, screen.presentation.rules, 0),
  );
  let sounding = [];
  const output = {
    play: ({ name }, _placement, _delay, cause) => sounding.push({ name, cause }),
    withdraw: (undone) => (sounding = sounding.filter(({ cause }) => cause !== undone)),
    hush() {},
  };
  const frames = [];
  play(screen, script(20, { 0: [[], [keepFiring]], 5: [[], [aimHigh]] }), {
    lateness: (tick) => (tick < 5 ? 0 : 10),
    onFrame() {
      sounds.update(output, { x: -20, y: -5, width: 40, height: 24 });
      frames.push([alerts.alarm?.words, sounding.some(({ name }) => name === 'wreck')]);
    },
  });
  expect(frames).toContainEqual(['You have lost your sniper', true]);
  expect(frames.at(-1)).toEqual([undefined, false]);
});

const placesOf = ({ at, line }) => (at ? [at.x, at.y] : line ? [line.ax, line.ay, line.bx, line.by] : []);
const factsOf = ({ at: _at, line: _line, elevation: _elevation, ...facts }) => JSON.stringify(facts);

/** Whether two events are the same, allowing for a small difference in position. */
function isLike(event, other) {
  const [here, there] = [placesOf(event), placesOf(other)];
  const isNear = (_, at) =>
    at % 2 === 1 ||
    hypot(here[at] - there[at], here[at + 1] - there[at + 1]) <= EVENT_DEDUPE_TOLERANCE.distance;
  return factsOf(event) === factsOf(other) && here.every(isNear);
}

const BATTLEFIELDS = ['meadow', 'lake'].map((map) => {
  const rules = speedUpRulesForDesyncTest(rulesWith({}, map));
  return { ...rules, map: { ...rules.map, victory: false } };
});

test.each(seedsUpTo(6))('a battle with late inputs shows what happened and nothing else, seed %i', (seed) => {
  const rules = BATTLEFIELDS[seed % BATTLEFIELDS.length];
  const truth = new SimRollbackAdapter(rules, { ...DEFAULT_MATCH_OPTIONS, seed });
  const players = ALL_PLAYERS.map((player) => new RandomPlayer(rules, player, seed, { busyPercent: 40 }));
  const inputs = Array.from({ length: 900 }, () => {
    const { world } = truth;
    const pair = ALL_PLAYERS.map((player) => {
      const guns = world.tick % 300 === 0 ? fortRows(world.devices, player) : [];
      const commands = guns.map((row) => ({ kind: 'keepFiring', gun: world.devices.id[row], on: 1 }));
      return encodeCommands([...commands, ...players[player].think(world)]);
    });
    truth.advance(pair);
    return pair;
  });

  const random = new SeededRandom(seed);
  const delays = inputs.map(() => random.below(MAX_PREDICTION_TICKS));
  const plain = play(onScreen(rules, { seed }), inputs, {});
  const late = play(onScreen(rules, { seed }), inputs, {
    lateness: (tick) => delays[tick] ?? 0,
    isTimeUp: () => random.chance(3),
    isFrame: () => random.chance(70),
  });

  expect([plain.withdrawnCount, late.withdrawnCount > 0]).toEqual([0, true]);
  const doubled = [...late.showing];
  const swallowed = [...plain.showing].filter((event) => {
    const at = doubled.findIndex((other) => other.id === event.id && isLike(event, other));
    return at < 0 || !doubled.splice(at, 1);
  });
  expect({ swallowed, doubled }).toEqual({ swallowed: [], doubled: [] });
  expect(late.presentation.shots.rounds).toEqual(plain.presentation.shots.rounds);
  expect(late.presentation.shots.aimedShots).toEqual(plain.presentation.shots.aimedShots);
  const kinds = [...plain.showing].map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(['fired', 'traced', 'burst', 'strut-lost', 'refused']));
});
