// Runs the vehicle rules in two kinds of surroundings: a fake of a few lines, and a real world's.
import { METRE, ONE, TICKS_PER_SECOND } from '../../src/fixed';
import { WorldSurroundings } from '../../src/sim';
import { createFieldTables } from '../../src/sim/state/field-layout';
import { findPlayerVehicleOfKind } from '../../src/sim/vehicles/context';
import { callVehicle, whyVehicleCannotBeCalled } from '../../src/sim/vehicles/hire';
import { mountVehicle, moveVehicle } from '../../src/sim/vehicles/riding';
import { rulesWith } from '../support/content';
import { toDistance } from '../support/measures';
import { fieldMatch, readVehicle, rock } from './field-match';

export const [HORSE, BOAT] = [0, 1];
const base = rulesWith();

function fakeSurroundings({ ground = () => 0, waterLevel, wind = 0, wall, limit = Infinity }) {
  const edge = toDistance(wall ?? 400);
  return {
    waterLevel: waterLevel && toDistance(waterLevel),
    gravity: base.physics.gravity,
    groundAt: (x) => toDistance(ground(x / METRE)),
    windAt: (x) => Math.sign(x) * Math.min(wind, 1) * ONE,
    swellAt: (x) => (Math.abs(x) / METRE >= limit - 6 ? Math.sign(x) : 0),
    isClear: (x, radius) => x + radius <= edge,
    furthest: (_, to, radius) => Math.min(to, edge - radius),
  };
}

function realSurroundings({ wall, limit = 100, ...setting }) {
  const { world, rules } = fieldMatch({
    ...setting,
    props: wall === undefined ? [] : [rock(wall + 1.2)],
    sailingLimit: { from: -limit, to: limit },
  });
  return new WorldSurroundings(world, rules);
}

/**
 * Each entry names a kind of surroundings, and makes a rig from `{ ground, waterLevel, wind, wall, limit }`, in
 * metres.
 */
export const RIGS = Object.entries({ fake: fakeSurroundings, real: realSurroundings }).map(
  ([name, surroundingsOf]) => [name, (setting = {}) => new VehicleRig(surroundingsOf(setting))],
);

class VehicleRig {
  events = [];
  tick = 0;
  kinds = base.field.vehicles;
  riderRadius = base.field.sapper.radius;
  nextId = 1;
  facingOf = (player) => (player === 0 ? 1 : -1);

  constructor(env) {
    const { vehicles, hulls } = createFieldTables();
    Object.assign(this, { env, vehicles, hulls });
  }
  report(event) {
    this.events.push({ ...event, seconds: this.tick / TICKS_PER_SECOND });
  }
  seen(kind) {
    return this.events.filter((event) => event.kind === kind);
  }
  call(kind, x, player = 0) {
    const call = { player, kind, x: toDistance(x) };
    const refusal = whyVehicleCannotBeCalled(this, call);
    if (!refusal) callVehicle(this, call, this.nextId++);
    return refusal ?? 'done';
  }
  ride(kind, x) {
    this.call(kind, x);
    mountVehicle(this, findPlayerVehicleOfKind(this, 0, kind));
    return this;
  }
  /** The state of the first vehicle. */
  get now() {
    return readVehicle(this.vehicles, 0);
  }
  drive(seconds, direction = 0, { gallop = false, watch = () => {} } = {}) {
    for (let left = Math.round(seconds * TICKS_PER_SECOND); left > 0; left--, this.tick++) {
      moveVehicle(this, 0, { direction, gallop });
      watch(this.now);
    }
    return this.now;
  }
}
