import type { Point } from '../fixed';
import {
  deviceCentre,
  planCommand,
  Viewpoint,
  type Command,
  type Player,
  type Rules,
  type World,
} from '../sim';
import type { Catalogue, Role } from './catalogue';

/** To plan a command is to look through every strut. One call of `think` looks through about this many. */
const MOST_STRUTS_PLANNED = 8000;

/** The world as one side sees it during one call of `think`. Its rows mean nothing in the next. */
export class Sight extends Viewpoint {
  /** Rows of `world.devices`. */
  readonly own: number[] = [];
  readonly enemyDevices: number[] = [];
  private strutsPlanned = 0;

  constructor(
    world: World,
    rules: Rules,
    player: Player,
    readonly catalogue: Catalogue,
  ) {
    super(world, rules, player);
    const { count, fort } = world.devices;
    for (let row = 0; row < count; row++) {
      if (fort[row] === this.fort) this.own.push(row);
      else if (world.areHostile(fort[row], this.fort)) this.enemyDevices.push(row);
    }
  }

  roleOf(device: number): Role {
    return this.catalogue.roles[this.world.devices.kind[device]];
  }

  ownWith(role: Role): number[] {
    return this.own.filter((device) => this.roleOf(device) === role);
  }

  enemyWith(role: Role): number[] {
    return this.enemyDevices.filter((device) => this.roleOf(device) === role);
  }

  /** What guns are laid out to face: the enemy's reactor, or else the middle of its zone. */
  enemyHeart(): Point {
    const [reactor] = this.enemyWith('reactor');
    if (reactor !== undefined) return deviceCentre(this.world, reactor);
    const { from, to } = this.rules.map.zones[this.enemy.fort];
    return { x: Math.trunc((from + to) / 2), y: 0 };
  }

  /** Whether further plans should be left to another tick. */
  get isSpent(): boolean {
    return this.strutsPlanned > MOST_STRUTS_PLANNED;
  }

  plan(command: Command) {
    this.strutsPlanned += this.world.struts.count;
    return planCommand(this.world, this.rules, this.player, command);
  }
}
