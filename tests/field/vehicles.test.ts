import { describe, expect, test } from 'vitest';
import { METRE, POINT } from '../../src/fixed';
import { findVehicle, HAY, hullSegmentsOf, NO_ROW } from '../../src/sim';
import { parkingSpotsAt } from '../../src/sim/vehicles/hire';
import {
  dismountVehicle,
  feedVehicle,
  mountVehicle,
  whyVehicleCannotBeMounted,
} from '../../src/sim/vehicles/riding';
import { LAKE } from './ground';
import { BOAT, HORSE, SHORES } from './shores';

const SEA = { ground: () => -5, waterLevel: 0 };
const GALLOP = { gallop: true };

describe.each(SHORES)('on the %s shore', (_, yardOn) => {
  test('a trough has four bays, and a pier four berths that run out to sea', () => {
    const { shore, kinds } = yardOn(LAKE);
    const spots = (kind, x) => parkingSpotsAt(shore, kinds[kind], x * METRE, 1).map((spot) => spot / METRE);
    expect(spots(HORSE, -30)).toEqual([-27, -29, -31, -33]);
    expect(spots(BOAT, -20)).toEqual([-18.75, -15.75, -12.75, -9.75]);
    expect(spots(BOAT, 20)).toEqual([18.75, 15.75, 12.75, 9.75]);
    expect(spots(BOAT, 70)).toEqual([]);
  });

  test.each([
    [HORSE, -40, 1],
    [BOAT, -10, 1.5],
  ])('a place is taken by kind %d within half a spacing', (kind, x, half) => {
    const yard = yardOn(LAKE);
    yard.call(kind, x);
    expect([yard.call(kind, x + half, 1), yard.call(kind, x + half + 0.01, 1)]).toEqual([
      'place-taken',
      'done',
    ]);
  });

  test.each([
    [HORSE, -40],
    [BOAT, -10],
  ])('a later call brings the same one of kind %d, and never the other side’s', (kind, x) => {
    const yard = yardOn(LAKE);
    yard.call(kind, x);
    expect(findVehicle(yard, 1, kind)).toBe(NO_ROW);
    yard.call(kind, -x, 1);
    yard.call(kind, x + 5);
    expect([yard.vehicles.count, findVehicle(yard, 1, kind)]).toEqual([2, 1]);
    expect(yard.drive(0.02)).toMatchObject({ id: 1, x: expect.closeTo(x + 5, 1) });
  });

  test('a kind with no entry cannot be called, nor one with a rider', () => {
    const yard = yardOn().ride(HORSE, 0);
    expect([yard.call(2, 9), yard.call(HORSE, 9), whyVehicleCannotBeMounted(yard, 0)]).toEqual([
      'no-such-vehicle',
      'riding',
      'riding',
    ]);
  });

  describe('a horse', () => {
    test('gains 4 m/s a second, walks at 4.5 and gallops at 11', () => {
      const yard = yardOn().ride(HORSE, -90);
      expect(yard.drive(1, 1).speed).toBeCloseTo(4);
      expect(yard.drive(2, 1).speed).toBeCloseTo(4.5);
      expect(yard.drive(1, 1, GALLOP).speed).toBeCloseTo(8.5);
      expect(yard.drive(2, 1, GALLOP).speed).toBeCloseTo(11);
      expect(yard.facts.slice(0, 3).map(({ kind }) => kind)).toEqual(['called', 'mounted', 'moved']);
    });

    test('tires by 6 a second above 6 m/s, and recovers by 3 up to 100', () => {
      const yard = yardOn().ride(HORSE, -90);
      expect(yard.drive(1.5, 1, GALLOP).stamina).toBe(100);
      expect(yard.drive(5, 1, GALLOP).stamina).toBeCloseTo(70, 0);
      const { stamina } = yard.drive(1, 1);
      expect(yard.drive(2, 1).stamina).toBeCloseTo(stamina + 6);
      expect(yard.drive(20).stamina).toBe(100);
    });

    test.each([
      [5, 4.5],
      [5.1, 4.5 + 4 / 60],
    ])('with %d stamina, asked to gallop, goes at %d', (stamina, speed) => {
      const yard = yardOn().ride(HORSE, -90);
      yard.drive(2, 1);
      yard.vehicles.stamina[0] = stamina * POINT;
      expect(yard.drive(1 / 60, 1, GALLOP).speed).toBeCloseTo(speed);
    });

    test('starts with 40 hay and eats 0.02 a metre', () => {
      const yard = yardOn().ride(HORSE, -90);
      expect(yard.now.hay).toBe(40);
      const { x, hay } = yard.drive(20, 1);
      expect(hay).toBeCloseTo(40 - 0.02 * (x + 90));
    });

    test('refuses under 10 hay, says so once, and goes again when fed', () => {
      const yard = yardOn().ride(HORSE, -90);
      yard.vehicles.hay[0] = 10.1 * HAY;
      expect(yard.drive(9, 1)).toMatchObject({ speed: 0, x: expect.closeTo(-84.3, 0) });
      dismountVehicle(yard, 0);
      expect([yard.seen('hungry').length, whyVehicleCannotBeMounted(yard, 0), yard.call(HORSE, 0)]).toEqual([
        1,
        'hungry',
        'hungry',
      ]);
      feedVehicle(yard, 0);
      expect([yard.seen('fed').length, yard.now.hay, whyVehicleCannotBeMounted(yard, 0)]).toEqual([
        1,
        40,
        undefined,
      ]);
    });

    test('stops at the water', () => {
      const horse = yardOn(LAKE).ride(HORSE, -60).drive(10, 1, GALLOP);
      expect(horse).toMatchObject({ speed: 0, y: 0, x: expect.closeTo(-20.7, 1) });
    });

    test.each([
      [0.89, true],
      [0.91, false],
    ])('at a gradient of %d climbs: %s', (gradient, climbs) => {
      const yard = yardOn({ ground: (x) => Math.max(0, x) * gradient }).ride(HORSE, -5);
      expect(yard.drive(5, 1).x > 1).toBe(climbs);
    });

    test.each([
      [true, 1],
      [false, 0],
    ])('against an obstacle reads no speed; galloping %s, it smashes %d times', (gallop, smashes) => {
      const yard = yardOn({ wall: 0 }).ride(HORSE, -15);
      expect(yard.drive(6, 1, { gallop })).toMatchObject({ speed: 0, x: expect.closeTo(-0.7) });
      expect(yard.seen('smashed')).toHaveLength(smashes);
    });

    test('reined back, goes slowly backwards before it turns about', () => {
      const yard = yardOn().ride(HORSE, 0);
      expect(yard.drive(0.35, -1)).toMatchObject({ facing: 1, speed: expect.closeTo(-1.2) });
      expect(yard.now.x).toBeLessThan(0);
      expect(yard.drive(2, -1)).toMatchObject({ facing: -1, speed: expect.closeTo(4.5) });
    });

    test('tied, wanders near its bay', () => {
      const yard = yardOn();
      const places = [];
      yard.call(HORSE, 0);
      yard.drive(30, 1, { watch: ({ x }) => places.push(x) });
      expect([Math.min(...places), Math.max(...places)]).toEqual([expect.closeTo(-0.5), expect.closeTo(0.5)]);
    });

    test('puts its rider down 1.2 m to the side', () => {
      const yard = yardOn().ride(HORSE, 0);
      dismountVehicle(yard, 0);
      expect(yard.seen('dismounted')[0].x / METRE).toBeCloseTo(-1.2);
    });

    test('comes out of a rock', () => {
      const yard = yardOn({ wall: 0 }).ride(HORSE, -5);
      yard.vehicles.x[0] = METRE / 2;
      expect(yard.drive(1 / 60).x).toBe(-0.75);
    });
  });

  describe('a boat', () => {
    test('dropped on the water, settles upright at its draught', () => {
      const yard = yardOn(SEA).ride(BOAT, 0);
      for (let joint = 0; joint < 5; joint++)
        yard.hulls.y[joint] += METRE / 2 + Math.trunc(yard.hulls.x[joint] / 10);
      expect(yard.drive(15).y).toBeCloseTo(-0.2);
      const [keel] = hullSegmentsOf(yard, 0);
      expect([(keel.bx - keel.ax) / METRE, (keel.by - keel.ay) / METRE]).toEqual([
        expect.closeTo(1.56),
        expect.closeTo(0),
      ]);
    });

    test('rows at 3 m/s, backs astern, and comes about', () => {
      const yard = yardOn(SEA).ride(BOAT, 0);
      expect(yard.drive(8, 1).speed).toBeCloseTo(3, 1);
      const astern = yard.drive(2, -1);
      expect([astern.facing, astern.speed < -2]).toEqual([1, true]);
      expect(yard.drive(8, -1)).toMatchObject({ facing: -1, speed: expect.closeTo(3, 1) });
    });

    test('drifts with the wind while rowed, by 70 N at most, and not while moored', () => {
      const yard = yardOn({ ...SEA, wind: 2 });
      yard.call(BOAT, 10);
      expect(yard.drive(10).x).toBe(10);
      mountVehicle(yard, 0);
      expect(yard.drive(10).speed).toBeCloseTo(70 / 210, 1);
    });

    test('grounds in the shallows, backs off again, and stays where it is left', () => {
      const yard = yardOn({ ...LAKE, wind: 2 }).ride(BOAT, 0);
      expect(yard.drive(12, 1)).toMatchObject({ speed: expect.closeTo(0, 1), x: expect.closeTo(18.8, 1) });
      const { x } = yard.drive(1.5, -1);
      expect([x < 17.5, dismountVehicle(yard, 0), yard.drive(10).x]).toEqual([true, true, x]);
    });

    test('cannot be rowed past the sailing limit, and reports the swell every 14 s at most', () => {
      const yard = yardOn({ ...SEA, wind: 2, limit: 20 }).ride(BOAT, 5);
      const { x, speed } = yard.drive(40, 1);
      expect([x > 14 && x < 20, speed]).toEqual([true, expect.closeTo(0)]);
      const times = yard.seen('swell').map(({ seconds }) => seconds);
      expect(times.map((time) => time - times[0])).toEqual([0, 14, 28].map((gap) => expect.closeTo(gap)));
      expect(yard.drive(6, -1).x).toBeLessThan(10);
    });

    test('lands its rider in a wade of 1.25 m within 10 m, and further out keeps them aboard', () => {
      const [near, far] = [7.6, 7.4].map((x) => yardOn(LAKE).ride(BOAT, x));
      expect([dismountVehicle(near, 0), dismountVehicle(far, 0)]).toEqual([true, false]);
      expect(near.seen('dismounted')[0].x / METRE).toBeCloseTo(17.6);
      expect([far.seen('no-landing').length, far.vehicles.isRidden[0]]).toEqual([1, 1]);
    });
  });
});
