import { describe, expect, test } from 'vitest';
import { METRE, POINT } from '../../src/fixed';
import { findPlayerVehicleOfKind, ONE_HAY, boatHullSegments, NO_ROW } from '../../src/sim';
import { parkingSpotsAt } from '../../src/sim/vehicles/hire';
import {
  dismountVehicle,
  refillHorseHay,
  mountVehicle,
  whyVehicleCannotBeMounted,
} from '../../src/sim/vehicles/riding';
import { LAKE } from './field-match';
import { BOAT, HORSE, RIGS } from './vehicle-rig';

const SEA = { ground: () => -5, waterLevel: 0 };
const GALLOP = { gallop: true };

describe.each(RIGS)('in %s surroundings', (_, rigOn) => {
  test('a trough has four bays, and a pier four berths that run out to sea', () => {
    const { env, kinds } = rigOn(LAKE);
    const spots = (kind, x) => parkingSpotsAt(env, kinds[kind], x * METRE, 1).map((spot) => spot / METRE);
    expect(spots(HORSE, -30)).toEqual([-27, -29, -31, -33]);
    expect(spots(BOAT, -20)).toEqual([-18.75, -15.75, -12.75, -9.75]);
    expect(spots(BOAT, 20)).toEqual([18.75, 15.75, 12.75, 9.75]);
    expect(spots(BOAT, 70)).toEqual([]);
  });

  test.each([
    [HORSE, -40, 1],
    [BOAT, -10, 1.5],
  ])('a place is taken by kind %d within half a spacing', (kind, x, half) => {
    const rig = rigOn(LAKE);
    rig.call(kind, x);
    expect([rig.call(kind, x + half, 1), rig.call(kind, x + half + 0.01, 1)]).toEqual([
      'place-taken',
      'done',
    ]);
  });

  test.each([
    [HORSE, -40],
    [BOAT, -10],
  ])('a later call brings the same one of kind %d, and never the other player’s', (kind, x) => {
    const rig = rigOn(LAKE);
    rig.call(kind, x);
    expect(findPlayerVehicleOfKind(rig, 1, kind)).toBe(NO_ROW);
    rig.call(kind, -x, 1);
    rig.call(kind, x + 5);
    expect([rig.vehicles.count, findPlayerVehicleOfKind(rig, 1, kind)]).toEqual([2, 1]);
    expect(rig.drive(0.02)).toMatchObject({ id: 1, x: expect.closeTo(x + 5, 1) });
  });

  test('a kind with no entry cannot be called, nor one with a rider', () => {
    const rig = rigOn().ride(HORSE, 0);
    expect([rig.call(2, 9), rig.call(HORSE, 9), whyVehicleCannotBeMounted(rig, 0)]).toEqual([
      'no-such-vehicle',
      'riding',
      'riding',
    ]);
  });

  describe('a horse', () => {
    test('gains 4 m/s a second, walks at 4.5 and gallops at 11', () => {
      const rig = rigOn().ride(HORSE, -90);
      expect(rig.drive(1, 1).speed).toBeCloseTo(4);
      expect(rig.drive(2, 1).speed).toBeCloseTo(4.5);
      expect(rig.drive(1, 1, GALLOP).speed).toBeCloseTo(8.5);
      expect(rig.drive(2, 1, GALLOP).speed).toBeCloseTo(11);
      expect(rig.events.slice(0, 3).map(({ kind }) => kind)).toEqual(['called', 'mounted', 'moved']);
    });

    test('tires by 6 a second above 6 m/s, and recovers by 3 up to 100', () => {
      const rig = rigOn().ride(HORSE, -90);
      expect(rig.drive(1.5, 1, GALLOP).stamina).toBe(100);
      expect(rig.drive(5, 1, GALLOP).stamina).toBeCloseTo(70, 0);
      const { stamina } = rig.drive(1, 1);
      expect(rig.drive(2, 1).stamina).toBeCloseTo(stamina + 6);
      expect(rig.drive(20).stamina).toBe(100);
    });

    test.each([
      [5, 4.5],
      [5.1, 4.5 + 4 / 60],
    ])('with %d stamina, asked to gallop, goes at %d', (stamina, speed) => {
      const rig = rigOn().ride(HORSE, -90);
      rig.drive(2, 1);
      rig.vehicles.stamina[0] = stamina * POINT;
      expect(rig.drive(1 / 60, 1, GALLOP).speed).toBeCloseTo(speed);
    });

    test('starts with 40 hay and eats 0.02 a metre', () => {
      const rig = rigOn().ride(HORSE, -90);
      expect(rig.now.hay).toBe(40);
      const { x, hay } = rig.drive(20, 1);
      expect(hay).toBeCloseTo(40 - 0.02 * (x + 90));
    });

    test('refuses under 10 hay, says so once, and goes again when fed', () => {
      const rig = rigOn().ride(HORSE, -90);
      rig.vehicles.hay[0] = 10.1 * ONE_HAY;
      expect(rig.drive(9, 1)).toMatchObject({ speed: 0, x: expect.closeTo(-84.3, 0) });
      dismountVehicle(rig, 0);
      expect([rig.seen('hungry').length, whyVehicleCannotBeMounted(rig, 0), rig.call(HORSE, 0)]).toEqual([
        1,
        'hungry',
        'hungry',
      ]);
      refillHorseHay(rig, 0);
      expect([rig.seen('fed').length, rig.now.hay, whyVehicleCannotBeMounted(rig, 0)]).toEqual([
        1,
        40,
        undefined,
      ]);
    });

    test('stops at the water', () => {
      const horse = rigOn(LAKE).ride(HORSE, -60).drive(10, 1, GALLOP);
      expect(horse).toMatchObject({ speed: 0, y: 0, x: expect.closeTo(-20.7, 1) });
    });

    test.each([
      [0.89, true],
      [0.91, false],
    ])('at a gradient of %d climbs: %s', (gradient, climbs) => {
      const rig = rigOn({ ground: (x) => Math.max(0, x) * gradient }).ride(HORSE, -5);
      expect(rig.drive(5, 1).x > 1).toBe(climbs);
    });

    test.each([
      [true, 1],
      [false, 0],
    ])('against an obstacle reads no speed; galloping %s, it smashes %d times', (gallop, smashes) => {
      const rig = rigOn({ wall: 0 }).ride(HORSE, -15);
      expect(rig.drive(6, 1, { gallop })).toMatchObject({ speed: 0, x: expect.closeTo(-0.7) });
      expect(rig.seen('smashed')).toHaveLength(smashes);
    });

    test('steered against its facing, goes slowly backwards before it turns about', () => {
      const rig = rigOn().ride(HORSE, 0);
      expect(rig.drive(0.35, -1)).toMatchObject({ facing: 1, speed: expect.closeTo(-1.2) });
      expect(rig.now.x).toBeLessThan(0);
      expect(rig.drive(2, -1)).toMatchObject({ facing: -1, speed: expect.closeTo(4.5) });
    });

    test('tied, wanders near its bay', () => {
      const rig = rigOn();
      const places = [];
      rig.call(HORSE, 0);
      rig.drive(30, 1, { watch: ({ x }) => places.push(x) });
      expect([Math.min(...places), Math.max(...places)]).toEqual([expect.closeTo(-0.5), expect.closeTo(0.5)]);
    });

    test('puts its rider down 1.2 m to the side', () => {
      const rig = rigOn().ride(HORSE, 0);
      dismountVehicle(rig, 0);
      expect(rig.seen('dismounted')[0].x / METRE).toBeCloseTo(-1.2);
    });

    test('comes out of a rock', () => {
      const rig = rigOn({ wall: 0 }).ride(HORSE, -5);
      rig.vehicles.x[0] = METRE / 2;
      expect(rig.drive(1 / 60).x).toBe(-0.75);
    });
  });

  describe('a boat', () => {
    test('dropped on the water, settles upright at its draught', () => {
      const rig = rigOn(SEA).ride(BOAT, 0);
      for (let joint = 0; joint < 5; joint++)
        rig.hulls.y[joint] += METRE / 2 + Math.trunc(rig.hulls.x[joint] / 10);
      expect(rig.drive(15).y).toBeCloseTo(-0.2);
      const [keel] = boatHullSegments(rig, 0);
      expect([(keel.bx - keel.ax) / METRE, (keel.by - keel.ay) / METRE]).toEqual([
        expect.closeTo(1.56),
        expect.closeTo(0),
      ]);
    });

    test('rows at 3 m/s, goes backwards, and turns about', () => {
      const rig = rigOn(SEA).ride(BOAT, 0);
      expect(rig.drive(8, 1).speed).toBeCloseTo(3, 1);
      const astern = rig.drive(2, -1);
      expect([astern.facing, astern.speed < -2]).toEqual([1, true]);
      expect(rig.drive(8, -1)).toMatchObject({ facing: -1, speed: expect.closeTo(3, 1) });
    });

    test('drifts with the wind while rowed, by 70 N at most, and not while moored', () => {
      const rig = rigOn({ ...SEA, wind: 2 });
      rig.call(BOAT, 10);
      expect(rig.drive(10).x).toBe(10);
      mountVehicle(rig, 0);
      expect(rig.drive(10).speed).toBeCloseTo(70 / 210, 1);
    });

    test('grounds in the shallows, backs off again, and stays where it is left', () => {
      const rig = rigOn({ ...LAKE, wind: 2 }).ride(BOAT, 0);
      expect(rig.drive(12, 1)).toMatchObject({ speed: expect.closeTo(0, 1), x: expect.closeTo(18.8, 1) });
      const { x } = rig.drive(1.5, -1);
      expect([x < 17.5, dismountVehicle(rig, 0), rig.drive(10).x]).toEqual([true, true, x]);
    });

    test('cannot be rowed past the sailing limit, and reports the swell every 14 s at most', () => {
      const rig = rigOn({ ...SEA, wind: 2, limit: 20 }).ride(BOAT, 5);
      const { x, speed } = rig.drive(40, 1);
      expect([x > 14 && x < 20, speed]).toEqual([true, expect.closeTo(0)]);
      const times = rig.seen('swell').map(({ seconds }) => seconds);
      expect(times.map((time) => time - times[0])).toEqual([0, 14, 28].map((gap) => expect.closeTo(gap)));
      expect(rig.drive(6, -1).x).toBeLessThan(10);
    });

    test('lands its rider in a wade of 1.25 m within 10 m, and further out keeps them aboard', () => {
      const [near, far] = [7.6, 7.4].map((x) => rigOn(LAKE).ride(BOAT, x));
      expect([dismountVehicle(near, 0), dismountVehicle(far, 0)]).toEqual([true, false]);
      expect(near.seen('dismounted')[0].x / METRE).toBeCloseTo(17.6);
      expect([far.seen('no-landing').length, far.vehicles.isRidden[0]]).toEqual([1, 1]);
    });
  });
});
