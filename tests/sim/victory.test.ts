import { describe, expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../src/sim';
import { stage } from '../support/stage';

const SURRENDER = { kind: 'surrender' };
const BOTH = `Stand("reactor", -30) Stand("reactor", 30) Stand("sniper", -20) Stand("sniper", 20, 2.5)`;
const DEADLY = { 'sniper-round': { Damage: 10_000 } };
const match = (scene, more = {}) => stage(scene, { map: { victory: true }, ...more });

/** The right side's reactor, at the end of two cells that hang from a cliff. Cutting the top chord dooms it. */
const cantilever = (y) => `
  Stand("reactor", -30) Pin(20, ${y}) Pin(20, ${y + 1.5})
  Strut("wood", 20, ${y}, 21.5, ${y}) Strut("bracing", 20, ${y}, 21.5, ${y + 1.5}) Strut("wood", 20, ${y + 1.5}, 21.5, ${y + 1.5})
  Strut("wood", 21.5, ${y}, 21.5, ${y + 1.5}) Strut("bracing", 21.5, ${y + 1.5}, 23, ${y})
  AddDevice(Strut("wood", 21.5, ${y}, 23, ${y}), "reactor")`;

describe('a side loses with its last reactor', () => {
  test('shot: its blast wrecks what is near, and no more orders are taken', () => {
    const site = match(`${BOTH} Wall("wood", 32)`, { tune: DEADLY });
    const wall = site.strut(32, 3);
    site.left.fire('sniper', 0);
    expect(site.result).toEqual({ winner: LEFT, cause: 'shot', tick: 1 });
    expect(wall.lostTo).toBe('shot');
    expect(site.left.build('wood', [-5, 0], [-5, 1])).toBe('match-over');
  });

  test('burnt', () => {
    const site = match(BOTH);
    site.left.device('reactor').hp = 5;
    site.strut(-30, 2).ignite();
    expect(site.after({ seconds: 10 }).result).toMatchObject({ winner: RIGHT, cause: 'burnt' });
  });

  test('fallen: one cut brings down a cantilever, and its reactor’s fall ends the match', () => {
    const site = match(`${cantilever(2)} Stand("sniper", -5, 12)`, { tune: DEADLY }).after({ seconds: 20 });
    const chord = site.strut(20.75, 3.5);
    expect([site.result, site.seen('strut-lost')]).toEqual([undefined, []]);
    site.left.fireAt('sniper', 20.75, 3.5, [-25, -15]);
    expect([chord.lostTo, site.result]).toEqual(['shot', undefined]);
    expect(site.after({ seconds: 3 }).result).toMatchObject({ winner: LEFT, cause: 'fallen' });
  });

  test('cut off from every foundation, long before it lands', () => {
    const site = match(cantilever(100), { tune: { Rules: { CutOffSeconds: 1 } } });
    const roots = [100, 100.75, 101.5].map((y) => ({ kind: 'recycle', piece: site.strut(20.75, y).id }));
    site.right.order(...roots);
    expect(site.until(() => site.result)).toBeCloseTo(1, 1);
    expect(site.result).toMatchObject({ winner: LEFT, cause: 'cut-off' });
  });

  test('but not while it has another', () => {
    const site = match(`${BOTH} Stand("reactor", 50, 9)`, { tune: DEADLY });
    site.left.fire('sniper', 0);
    expect([site.seen('device-lost').length, site.result]).toEqual([1, undefined]);
  });

  test('both on one tick is a draw', () => {
    const site = match(
      `Stand("reactor", -30) Stand("reactor", 30) Stand("sniper", -20, 9) Stand("sniper", 20, 9)`,
      { tune: DEADLY },
    );
    const degrees = site.left.elevationFor('sniper', 29.5, 2.6);
    site.tick(site.left.fireCommands('sniper', degrees), site.right.fireCommands('sniper', degrees));
    expect(site.result).toMatchObject({ winner: null, cause: 'shot' });
  });
});

describe('other endings', () => {
  test('surrender loses, and both at once is a draw', () => {
    expect(match(BOTH).tick([SURRENDER]).result).toMatchObject({ winner: RIGHT, cause: 'surrender' });
    expect(match(BOTH).tick([SURRENDER], [SURRENDER]).result.winner).toBe(null);
  });

  test('a result stands, whatever burns afterwards', () => {
    const site = match(BOTH).tick([SURRENDER]);
    const [{ result }, reactor] = [site, site.left.device('reactor')];
    reactor.hp = 1;
    site.strut(-30, 2).ignite();
    site.until(() => !reactor.stands);
    expect(site.result).toEqual(result);
  });

  test('at the time limit the sounder reactor wins, and equal ones draw', () => {
    const [hit, quiet] = [0, 1].map(() => match(BOTH, { options: { timeLimitTicks: 120 } }));
    hit.left.fire('sniper', 0);
    expect(hit.after({ seconds: 3 }).result).toEqual({ winner: LEFT, cause: 'time', tick: 120 });
    expect(quiet.after({ seconds: 3 }).result).toEqual({ winner: null, cause: 'time', tick: 120 });
  });

  test('in a truce one may build, and no gun fires until it ends', () => {
    const site = match(BOTH, { options: { truceTicks: 300 } });
    expect([site.left.fire('sniper', 0), site.left.build('wood', [-5, 0], [-5, 1])]).toEqual([
      'truce',
      'done',
    ]);
    site.left.keepFiring('sniper');
    site.until(() => site.seen('fired').length > 0);
    expect(site.world.tick).toBe(301);
  });
});
