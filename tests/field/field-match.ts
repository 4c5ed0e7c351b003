// A field to test on, and its sappers as a test sees them, in metres, seconds and points.
import { METRE, TICKS_PER_SECOND } from '../../src/fixed';
import {
  SAPPER_ACTIONS,
  findPlayerVehicleOfKind,
  ONE_HAY,
  NO_ROW,
  planCommand,
  vehicleRiddenBy,
} from '../../src/sim';
import { inPoints, rowsOf, toDistance } from '../support/measures';
import { matchWithScene } from '../support/scene';

/** Level at y = 0, with a lake from x = -20 to 20 that shelves by 1 in 2 to 3 m deep. */
export const LAKE = { ground: (x) => Math.max(-3, Math.min(0, (Math.abs(x) - 20) / 2)), waterLevel: 0 };

export const rock = (x) => ({ kind: 'rock', x });
export const scrap = (x) => ({ kind: 'scrap', x });

export class TestSapper {
  constructor(game, player) {
    Object.assign(this, {
      game,
      player,
      owner: player === 0 ? game.left : game.right,
      table: game.world.sappers,
    });
  }
  get x() {
    return this.table.x[this.player] / METRE;
  }
  get y() {
    return this.table.y[this.player] / METRE;
  }
  get hp() {
    return inPoints(this.table.hp[this.player]);
  }
  get isRiding() {
    return vehicleRiddenBy(this.game.world, this.player) !== NO_ROW;
  }
  /** Moves the sapper to x directly, as if it had walked on level ground. */
  put(x) {
    this.table.x[this.player] = toDistance(x);
    return this;
  }
  steer(direction, gallop = false) {
    return this.owner.order({ kind: 'steer', direction, gallop: Number(gallop) });
  }
  send(x) {
    return this.owner.order({ kind: 'send', x: toDistance(x) });
  }
  act(action = 'obvious') {
    return this.owner.order(actCommand(action));
  }
  call(vehicle, station, spot) {
    return this.owner.order({ kind: 'call', vehicle, station, spot });
  }
  /** The plan of what the action key would do. */
  get prompt() {
    return planCommand(this.game.world, this.game.rules, this.player, actCommand('obvious'));
  }
  /** Hires at the station where it stands, and gets on. */
  ride() {
    return [this.act('hire'), this.act('mount')];
  }
  vehicle(saveName) {
    const { world, rules } = this.game;
    const row = findPlayerVehicleOfKind(
      world,
      this.player,
      rules.field.vehicles.findIndex((kind) => kind.saveName === saveName),
    );
    return row === NO_ROW ? undefined : readVehicle(world.vehicles, row);
  }
}

export const actCommand = (action) => ({ kind: 'act', deed: SAPPER_ACTIONS.indexOf(action) });

export function readVehicle({ id, x, y, facing, speed, stamina, hay, hp }, row) {
  return {
    id: id[row],
    x: x[row] / METRE,
    y: y[row] / METRE,
    facing: facing[row],
    speed: (speed[row] * TICKS_PER_SECOND) / METRE,
    stamina: inPoints(stamina[row]),
    hay: hay[row] / ONE_HAY,
    hp: inPoints(hp[row]),
  };
}

/** A match on a field from x = -100 to 100, with the dugouts at ±80. Nothing is explosive unless a test says so. */
export function fieldMatch({ ground = () => 0, scene = '', tune = {}, options = {}, ...map } = {}) {
  const heights = Array.from({ length: 401 }, (_, at) => ground(at / 2 - 100));
  const game = matchWithScene(scene, {
    options,
    tune: { ...tune, Field: { ExplosiveChance: 0, ...tune.Field } },
    map: {
      terrain: { left: -100, sampleCount: 401, spacing: 0.5, verticalScale: 1, heights },
      zones: { left: { from: -100, to: -70 }, right: { from: 70, to: 100 } },
      spawns: { left: -80, right: 80 },
      wind: 0,
      ...map,
    },
  });
  const { props } = game.world;
  return Object.assign(game, {
    sapper: (player = 0) => new TestSapper(game, player),
    hitsLeft: () => rowsOf(props).map((row) => props.hitsLeft[row]),
  });
}
