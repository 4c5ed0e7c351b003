import { expect, test } from 'vitest';
import { NO_INPUT } from '../../net';
import { encodeCommand } from '../../src/match/command-codec';
import { SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import { LEFT_TEAM, RIGHT_TEAM, snapshotWorld, Viewpoint } from '../../src/sim';
import { MatchPresentation } from '../../src/view/presentation';
import { AmbientSounds } from '../../src/view/sound/ambient-sounds';
import { gunSound } from '../../src/view/sound/weapon-sounds';
import { expiredTimerSounds, eventSounds } from '../../src/view/sound/event-sounds';
import { soundSeconds } from '../../src/view/sound/sound-layers';
import { MatchSounds } from '../../src/view/sound/match-sounds';
import { fieldMatch, LAKE } from '../field/field-match';
import { matchWithScene } from '../support/scene';

const VIEW = { x: -20, y: -5, width: 40, height: 24 };
const namesOf = (cues) => cues.map(({ sound }) => sound.name);
const count = (names, name) => names.filter((each) => each === name).length;

/** A cannon on the left, and all that its owner hears. */
function withCannon() {
  const site = matchWithScene('Stand("cannon", -15) Wall("wood", 15)');
  const game = new SimRollbackAdapter(site.rules);
  game.load(snapshotWorld(site.world));
  const presentation = (game.observer = new MatchPresentation(game.world, game.rules));
  const sounds = new MatchSounds(presentation, new Viewpoint(presentation.world, presentation.rules, 0));
  const played = [];
  const output = {
    play: ({ name }, placement) => played.push({ name, ...placement }),
    hush: () => played.push({ name: 'hush' }),
  };
  const run = (ticks, input = NO_INPUT) => {
    for (let tick = 0; tick < ticks; tick++) game.advance([tick === 0 ? input : NO_INPUT, NO_INPUT]);
  };
  const frame = (isMuted = false) => {
    presentation.update(0);
    presentation.dispatchEvents();
    sounds.update(isMuted ? undefined : output, VIEW);
    return played.splice(0);
  };
  return {
    game,
    presentation,
    run,
    frame,
    fire: encodeCommand({ kind: 'fire', gun: game.world.devices.id[0] }),
  };
}

/** The continuous sounds that play in the next `seconds`. */
function ambientCues(site, seconds) {
  const ambience = new AmbientSounds(site.world, site.rules);
  const cues = [];
  site.after({ seconds }, ({ world }) => cues.push(...ambience.cuesAt(world.tick / 60)));
  return cues;
}

test('a shot is heard once, from the gun’s direction, though a rollback fires it again a little later', () => {
  const { game, run, frame, fire } = withCannon();
  const start = snapshotWorld(game.world);
  run(5, fire);
  const shots = frame().filter(({ name }) => name === 'gun cannon');
  expect(shots).toEqual([expect.objectContaining({ pan: expect.closeTo(-0.45, 1) })]);
  game.load(start);
  run(2);
  run(4, fire);
  expect(frame().map(({ name }) => name)).not.toContain('gun cannon');
});

test('what happened while muted is never heard, and a seek stops what was sounding', () => {
  const { game, run, frame, fire } = withCannon();
  const start = snapshotWorld(game.world);
  run(2, fire);
  frame(true);
  run(1);
  expect(frame().map(({ name }) => name)).not.toContain('gun cannon');
  game.load(start);
  expect(frame()).toEqual([{ name: 'hush' }]);
});

test('the kill cam is heard slowed, and in place of the live world', () => {
  const { presentation, run, frame, fire } = withCannon();
  presentation.isReplayingEnd = true;
  presentation.listen((event) => presentation.killCamListeners.forEach((listener) => listener(event)));
  run(2, fire);
  expect(frame().map(({ name }) => name)).toEqual(['slow gun cannon']);
});

test('no two guns sound alike, and a mod’s heavier gun is deeper, longer and louder', () => {
  const { rules } = matchWithScene();
  const guns = rules.devices.flatMap((device) => gunSound(rules, device) ?? []);
  expect(new Set(guns.map(({ layers }) => JSON.stringify(layers))).size).toBe(guns.length);

  const [light, heavy] = [50, 900].map((Recoil) => {
    const site = matchWithScene('', { tune: { cannon: { Recoil } } });
    const sound = gunSound(site.rules, site.rule('cannon'));
    const { tone, gain } = sound.layers.find((layer) => layer.tone);
    return { hz: tone.hz[0], gain, seconds: soundSeconds(sound) };
  });
  expect(heavy.hz).toBeLessThan(light.hz);
  expect(heavy.gain).toBeGreaterThan(light.gain);
  expect(heavy.seconds).toBeGreaterThan(light.seconds);
});

test('only the player who was refused hears it, and only the victim of a charge is alarmed', () => {
  const site = fieldMatch({ scene: 'Tower(21.5, 2)' });
  site.sapper().put(19).act();
  site.sapper().act();
  const heardBy = (player) =>
    namesOf(
      site.events.flatMap((event) =>
        eventSounds(
          site.rules,
          player === undefined ? player : new Viewpoint(site.world, site.rules, player),
          event,
        ),
      ),
    );
  expect([LEFT_TEAM, RIGHT_TEAM, undefined].map(heardBy)).toEqual([
    ['mount', 'refusal'],
    ['mount', 'alarm'],
    ['mount'],
  ]);
  expect(count(namesOf(ambientCues(site, 15)), 'fuse tick')).toBe(15);
  expect(count(namesOf(ambientCues(site, 4)), 'fuse tick')).toBeGreaterThan(12);
});

test('a strut creaks higher and more often as its load grows, and not at all under a light one', () => {
  const [light, heavy, dire] = [0.2, 0.55, 0.9].map((share) => {
    const wood = { Stiffness: 10_000, Damping: 2700, Mass: 1, MaxExpansion: 1.1, AngleLimit: 360 };
    const kg = Math.round((share * 10_000 * 0.2) / 9.81);
    const site = matchWithScene(`AddStrut(Pin(-5, 10), Weight(-5, 8, ${kg}), "wood")`, { tune: { wood } });
    return ambientCues(site.after({ seconds: 3 }), 12).map(({ sound }) => sound.layers[0].tone.hz[0]);
  });
  expect(light).toEqual([]);
  expect(dire.length).toBeGreaterThan(2 * heavy.length);
  expect(Math.min(...dire)).toBeGreaterThan(Math.max(...heavy));
  expect(heavy.length).toBeGreaterThan(0);
});

test('a fire is heard while it burns, and not while the match stands still', () => {
  const site = matchWithScene('Wall("wood", -5)');
  site.strut(-5, 3).ignite();
  expect(new Set(namesOf(ambientCues(site, 1)))).toEqual(new Set(['roar', 'crackle']));
  const ambience = new AmbientSounds(site.world, site.rules);
  expect(ambience.cuesAt(1)).not.toEqual([]);
  expect(ambience.cuesAt(1)).toEqual([]);
  site.until(() => site.strutCount === 0);
  expect(ambientCues(site, 1)).toEqual([]);
});

test('feet, hooves and oars are heard only while moving', () => {
  const site = fieldMatch({ ...LAKE, troughs: [-78], piers: [-20] });
  const sapper = site.sapper();
  const heard = (seconds) => [...new Set(namesOf(ambientCues(site, seconds)))];
  expect(heard(1)).toEqual([]);
  sapper.steer(1);
  expect(heard(1)).toEqual(['step']);
  sapper.ride();
  sapper.steer(1);
  expect(heard(2)).toEqual(['trot']);
  sapper.steer(1, true);
  expect(heard(3).at(-1)).toBe('gallop');

  const shore = fieldMatch({ ...LAKE, piers: [-20] });
  shore.sapper().put(-20).ride();
  expect(ambientCues(shore, 2)).toEqual([]);
  shore.sapper().steer(1);
  expect(namesOf(ambientCues(shore, 3))).toEqual(['oar', 'oar', 'oar']);
});

test('the end of a truce is counted down, once', () => {
  const site = matchWithScene('', { options: { truceTicks: 300 } });
  const names = [];
  site.after({ seconds: 7 }, ({ world, rules }) =>
    names.push(...namesOf(expiredTimerSounds(world, rules, LEFT_TEAM, world.tick - 1))),
  );
  expect(names).toEqual(['countdown', 'countdown', 'countdown', 'truce over']);
});
