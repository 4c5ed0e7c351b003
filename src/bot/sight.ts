import type { Point } from '../fixed';
import { centreOf, opponentOf, planCommand, type Command, type Rules, type Side, type World } from '../sim';
import type { Catalogue, Role } from './catalogue';

/** To plan a command is to look through every strut. One call of `think` looks through about this many. */
const MOST_STRUTS_PLANNED = 8000;

/** The world as one side sees it during one call of `think`. Its rows mean nothing in the next. */
export class Sight {
  /** Rows of `world.devices`. */
  readonly own: number[] = [];
  readonly enemy: number[] = [];
  private strutsPlanned = 0;

  constructor(
    readonly world: World,
    readonly rules: Rules,
    readonly side: Side,
    readonly catalogue: Catalogue,
  ) {
    const { count, team } = world.devices;
    for (let row = 0; row < count; row++) {
      if (team[row] === side) this.own.push(row);
      else if (team[row] === opponentOf(side)) this.enemy.push(row);
    }
  }

  roleOf(device: number): Role {
    return this.catalogue.roles[this.world.devices.kind[device]];
  }

  ownWith(role: Role): number[] {
    return this.own.filter((device) => this.roleOf(device) === role);
  }

  enemyWith(role: Role): number[] {
    return this.enemy.filter((device) => this.roleOf(device) === role);
  }

  /** What guns are laid out to face: the enemy's reactor, or else the middle of its zone. */
  enemyHeart(): Point {
    const [reactor] = this.enemyWith('reactor');
    if (reactor !== undefined) return centreOf(this.world, reactor);
    const { from, to } = this.rules.map.zones[opponentOf(this.side)];
    return { x: Math.trunc((from + to) / 2), y: 0 };
  }

  /** Whether further plans should be left to another tick. */
  get isSpent(): boolean {
    return this.strutsPlanned > MOST_STRUTS_PLANNED;
  }

  plan(command: Command) {
    this.strutsPlanned += this.world.struts.count;
    return planCommand(this.world, this.rules, this.side, command);
  }
}
