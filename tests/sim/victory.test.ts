import { describe, expect, test } from 'vitest';
import { LEFT_TEAM, RIGHT_TEAM } from '../../src/sim';
import { matchWithScene } from '../support/scene';

const SURRENDER = { kind: 'surrender' };
const BOTH = `Stand("reactor", -30) Stand("reactor", 30) Stand("sniper", -20) Stand("sniper", 20, 2.5)`;
const DEADLY = { 'sniper-round': { Damage: 10_000 } };
const match = (scene, more = {}) => matchWithScene(scene, { map: { victory: true }, ...more });

/** The right fort's reactor, at the end of two cells that hang from a cliff. Cutting the top chord brings it down. */
const cantilever = (y) => `
  Stand("reactor", -30) Pin(20, ${y}) Pin(20, ${y + 1.5})
  Strut("wood", 20, ${y}, 21.5, ${y}) Strut("bracing", 20, ${y}, 21.5, ${y + 1.5}) Strut("wood", 20, ${y + 1.5}, 21.5, ${y + 1.5})
  Strut("wood", 21.5, ${y}, 21.5, ${y + 1.5}) Strut("bracing", 21.5, ${y + 1.5}, 23, ${y})
  AddDevice(Strut("wood", 21.5, ${y}, 23, ${y}), "reactor")`;

describe('a team loses with its last reactor', () => {
  test('shot: its blast wrecks what is near, and no more commands are taken', () => {
    const game = match(`${BOTH} Wall("wood", 32)`, { tune: DEADLY });
    const wall = game.strut(32, 3);
    game.left.fire('sniper', 0);
    expect(game.result).toEqual({ winner: LEFT_TEAM, cause: 'shot', tick: 1 });
    expect(wall.lostTo).toBe('shot');
    expect(game.left.build('wood', [-5, 0], [-5, 1])).toBe('match-over');
  });

  test('burnt', () => {
    const game = match(BOTH);
    game.left.device('reactor').hp = 5;
    game.strut(-30, 2).ignite();
    expect(game.after({ seconds: 10 }).result).toMatchObject({ winner: RIGHT_TEAM, cause: 'burnt' });
  });

  test('fallen: one cut brings down a cantilever, and its reactor’s fall ends the match', () => {
    const game = match(`${cantilever(2)} Stand("sniper", -5, 12)`, { tune: DEADLY }).after({ seconds: 20 });
    const chord = game.strut(20.75, 3.5);
    expect([game.result, game.seen('strut-lost')]).toEqual([undefined, []]);
    game.left.fireAt('sniper', 20.75, 3.5, [-25, -15]);
    expect([chord.lostTo, game.result]).toEqual(['shot', undefined]);
    expect(game.after({ seconds: 3 }).result).toMatchObject({ winner: LEFT_TEAM, cause: 'fallen' });
  });

  test('cut off from every foundation, long before it lands', () => {
    const game = match(cantilever(100), { tune: { Rules: { CutOffSeconds: 1 } } });
    const roots = [100, 100.75, 101.5].map((y) => ({ kind: 'recycle', piece: game.strut(20.75, y).id }));
    game.right.order(...roots);
    expect(game.until(() => game.result)).toBeCloseTo(1, 1);
    expect(game.result).toMatchObject({ winner: LEFT_TEAM, cause: 'cut-off' });
  });

  test('but not while it has another', () => {
    const game = match(`${BOTH} Stand("reactor", 50, 9)`, { tune: DEADLY });
    game.left.fire('sniper', 0);
    expect([game.seen('device-lost').length, game.result]).toEqual([1, undefined]);
  });

  test('both on one tick is a draw', () => {
    const game = match(
      `Stand("reactor", -30) Stand("reactor", 30) Stand("sniper", -20, 9) Stand("sniper", 20, 9)`,
      { tune: DEADLY },
    );
    const degrees = game.left.elevationFor('sniper', 29.5, 2.6);
    game.tick(game.left.fireCommands('sniper', degrees), game.right.fireCommands('sniper', degrees));
    expect(game.result).toMatchObject({ winner: null, cause: 'shot' });
  });
});

describe('other endings', () => {
  test('surrender loses, and both at once is a draw', () => {
    expect(match(BOTH).tick([SURRENDER]).result).toMatchObject({ winner: RIGHT_TEAM, cause: 'surrender' });
    expect(match(BOTH).tick([SURRENDER], [SURRENDER]).result.winner).toBe(null);
  });

  test('a result stands, whatever burns afterwards', () => {
    const game = match(BOTH).tick([SURRENDER]);
    const [{ result }, reactor] = [game, game.left.device('reactor')];
    reactor.hp = 1;
    game.strut(-30, 2).ignite();
    game.until(() => !reactor.stands);
    expect(game.result).toEqual(result);
  });

  test('at the time limit the less damaged reactor wins, and equal ones draw', () => {
    const [hit, quiet] = [0, 1].map(() => match(BOTH, { options: { timeLimitTicks: 120 } }));
    hit.left.fire('sniper', 0);
    expect(hit.after({ seconds: 3 }).result).toEqual({ winner: LEFT_TEAM, cause: 'time', tick: 120 });
    expect(quiet.after({ seconds: 3 }).result).toEqual({ winner: null, cause: 'time', tick: 120 });
  });

  test('in a truce one may build, and no gun fires until it ends', () => {
    const game = match(BOTH, { options: { truceTicks: 300 } });
    expect([game.left.fire('sniper', 0), game.left.build('wood', [-5, 0], [-5, 1])]).toEqual([
      'truce',
      'done',
    ]);
    game.left.keepFiring('sniper');
    game.until(() => game.seen('fired').length > 0);
    expect(game.world.tick).toBe(301);
  });
});
