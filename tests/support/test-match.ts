// A running world as a test sees it, in metres, seconds and points.
import { METRE, METRE_PER_SECOND, POINT, TICKS_PER_SECOND } from '../../src/fixed';
import {
  createWorld,
  LEFT_TEAM,
  NO_ROW,
  matchResultOf,
  RIGHT_TEAM,
  rowWithId,
  step,
  strutLine,
} from '../../src/sim';
import { inMetres, rowsOf } from './measures';
import { TestPlayer } from './test-player';

/** One strut or device, followed by its id. */
class TestPiece {
  constructor(game, table, row) {
    Object.assign(this, { game, table, id: table.id[row] });
  }
  get row() {
    return rowWithId(this.table, this.id);
  }
  get stands() {
    return this.row !== NO_ROW;
  }
  get hp() {
    return this.stands ? this.table.hp[this.row] / POINT : 0;
  }
  /** Sets the hit points directly, as if the piece had been damaged earlier. */
  set hp(points) {
    this.table.hp[this.row] = Math.round(points * POINT);
  }
  get entry() {
    const { materials, devices } = this.game.rules;
    return this.table.material
      ? materials[this.table.material[this.row]]
      : devices[this.table.kind[this.row]];
  }
  get damage() {
    return this.entry.hitPoints / POINT - this.hp;
  }
  get material() {
    return this.entry.saveName;
  }
  get isBurning() {
    return this.stands && this.table.burnTicks[this.row] > 0;
  }
  get lostTo() {
    return this.game.events.find(({ kind, id }) => kind.endsWith('-lost') && id === this.id)?.cause;
  }
  /** A device's centre. */
  get at() {
    return inMetres({ x: this.table.x[this.row], y: this.table.y[this.row] });
  }
  /** Sets the strut alight directly, with no shot. */
  ignite() {
    this.table.burnTicks[this.row] = 1;
  }
}

export class TestMatch {
  events = [];
  left = new TestPlayer(this, LEFT_TEAM);
  right = new TestPlayer(this, RIGHT_TEAM);

  constructor(rules, options) {
    this.rules = rules;
    this.world = createWorld(rules, options);
  }

  tick(left = [], right = []) {
    step(this.world, this.rules, [left, right], (event) => this.events.push(event));
    return this;
  }
  /** Runs on for that long, calling `watch` after each tick. */
  after({ seconds = 0, ticks = Math.round(seconds * TICKS_PER_SECOND) }, watch = () => {}) {
    for (let tick = 0; tick < ticks; tick++) watch(this.tick());
    return this;
  }
  /** Runs until something holds, and returns the seconds that it took. */
  until(holds, maxSeconds = 60) {
    for (let ticks = 0; ticks <= maxSeconds * TICKS_PER_SECOND; ticks++, this.tick()) {
      if (holds()) return ticks / TICKS_PER_SECOND;
    }
    throw new Error(`still not so after ${maxSeconds} s: ${holds}`);
  }

  get strutCount() {
    return this.world.struts.count;
  }
  get result() {
    return matchResultOf(this.world);
  }
  seen(kind) {
    return this.events.filter((event) => event.kind === kind);
  }
  /** The entry of the rules with this SaveName, and its place in its list. */
  rule(saveName) {
    for (const list of [this.rules.materials, this.rules.devices, this.rules.projectiles]) {
      const index = list.findIndex((entry) => entry.saveName === saveName);
      if (index >= 0) return { ...list[index], index };
    }
    throw new Error(`the rules have no "${saveName}"`);
  }

  /** The strut whose middle is at this point. */
  strut(x, y) {
    const row = nearest(this.world.struts, `strut at ${x}, ${y}`, (strut) => {
      const { ax, ay, bx, by } = strutLine(this.world, strut);
      return Math.hypot((ax + bx) / 2 / METRE - x, (ay + by) / 2 / METRE - y);
    });
    return new TestPiece(this, this.world.struts, row);
  }
  /** A fort's newest device of a kind. */
  device(saveName, fort) {
    const { devices } = this.world;
    const { index } = this.rule(saveName);
    const row = rowsOf(devices).findLast((at) => devices.kind[at] === index && devices.fort[at] === fort);
    if (row === undefined) throw new Error(`fort ${fort} has no ${saveName}`);
    return new TestPiece(this, devices, row);
  }
  /** The joint now at this point, followed as it moves. */
  joint(x, y) {
    const { nodes } = this.world;
    const distance = (row) => Math.hypot(nodes.x[row] / METRE - x, nodes.y[row] / METRE - y);
    const id = nodes.id[nearest(nodes, `joint at ${x}, ${y}`, distance)];
    const read = (column) => column[rowWithId(nodes, id)];
    return {
      id,
      at: () => inMetres({ x: read(nodes.x), y: read(nodes.y) }),
      speed: () => Math.hypot(read(nodes.vx), read(nodes.vy)) / METRE_PER_SECOND,
      push(vx, vy) {
        nodes.vx[rowWithId(nodes, id)] += Math.round(vx * METRE_PER_SECOND);
        nodes.vy[rowWithId(nodes, id)] += Math.round(vy * METRE_PER_SECOND);
      },
    };
  }
}

function nearest(table, what, metresTo) {
  const [row] = rowsOf(table).toSorted((first, second) => metresTo(first) - metresTo(second));
  if (row === undefined || metresTo(row) > 0.4) throw new Error(`there is no ${what}`);
  return row;
}
