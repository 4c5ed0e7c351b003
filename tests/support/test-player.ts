import { ONE } from '../../src/fixed';
import { LEFT_TEAM, NO_ID, predictShot } from '../../src/sim';
import { inMetres, inPoints, toAngle, toDistance } from './measures';

/** A player under a test's control. Each action sends real commands, takes a tick, and returns its refusal or 'done'. */
export class TestPlayer {
  constructor(game, index) {
    this.game = game;
    this.index = index;
  }

  get metal() {
    return inPoints(this.game.world.forts.metal[this.index]);
  }
  get energy() {
    return inPoints(this.game.world.forts.energy[this.index]);
  }
  device(saveName) {
    return this.game.device(saveName, this.index);
  }
  /** How the stocks change over `act`. */
  gainFrom(act) {
    const { metal, energy } = this;
    act();
    return { metal: this.metal - metal, energy: this.energy - energy };
  }

  order(...commands) {
    const { events } = this.game;
    const first = events.length;
    this.game.tick(...(this.index === LEFT_TEAM ? [commands, []] : [[], commands]));
    return events.slice(first).find(({ kind }) => kind === 'refused')?.refusal ?? 'done';
  }

  /** Each end is `[x, y]`, or a joint's id. */
  buildCommand(material, from, to) {
    const [[fromJoint, fromX, fromY], [toJoint, toX, toY]] = [from, to].map((end) =>
      Array.isArray(end) ? [NO_ID, ...end.map(toDistance)] : [end, 0, 0],
    );
    const { index } = this.game.rule(material);
    return { kind: 'build', material: index, fromJoint, fromX, fromY, toJoint, toX, toY };
  }
  build(material, from, to) {
    return this.order(this.buildCommand(material, from, to));
  }
  replace({ row }, material) {
    const { nodes, struts } = this.game.world;
    return this.build(material, nodes.id[struts.a[row]], nodes.id[struts.b[row]]);
  }
  extrudeCommand(strut, dx, dy, material = 'wood') {
    const { index } = this.game.rule(material);
    return { kind: 'extrude', material: index, strut: strut.id, dx: toDistance(dx), dy: toDistance(dy) };
  }
  extrude(...drag) {
    return this.order(this.extrudeCommand(...drag));
  }
  /** The command to put a device on a strut, or on the ore deposit with that number. */
  mountCommand(device, place) {
    return { kind: 'mount', device: this.game.rule(device).index, site: place.id ?? place };
  }
  mount(device, place) {
    return this.order(this.mountCommand(device, place));
  }
  repair({ id }) {
    return this.order({ kind: 'repair', piece: id });
  }
  recycle({ id }) {
    return this.order({ kind: 'recycle', piece: id });
  }
  undo({ id }) {
    return this.order({ kind: 'undo', piece: id });
  }

  /** The commands to aim and fire a gun. Without `degrees`, it fires at its remembered aim. */
  fireCommands(weapon, degrees, power = 1) {
    const gun = this.device(weapon).id;
    const fire = { kind: 'fire', gun };
    if (degrees === undefined) return [fire];
    return [{ kind: 'aim', gun, elevation: toAngle(degrees), power: Math.round(power * ONE) }, fire];
  }
  fire(...shot) {
    return this.order(...this.fireCommands(...shot));
  }
  keepFiring(weapon, on = true) {
    return this.order({ kind: 'keepFiring', gun: this.device(weapon).id, on: Number(on) });
  }
  predict(weapon, degrees, power = 1) {
    const aim = { elevation: toAngle(degrees), power: Math.round(power * ONE) };
    return predictShot(this.game.world, this.game.rules, this.device(weapon).row, aim, Infinity);
  }
  /** The elevation, in quarter degrees from `low` to `high`, whose shot ends nearest to a point. */
  elevationFor(weapon, x, y, [low, high] = [-10, 30]) {
    let best = { miss: Infinity };
    for (let degrees = low; degrees <= high; degrees += 0.25) {
      const end = inMetres(this.predict(weapon, degrees).points.at(-1));
      const miss = Math.hypot(end.x - x, end.y - y);
      if (miss < best.miss) best = { miss, degrees };
    }
    return best.degrees;
  }
  fireAt(weapon, ...target) {
    return this.fire(weapon, this.elevationFor(weapon, ...target));
  }
}
