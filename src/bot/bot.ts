import { SeededRandom, randomBits } from '../fixed';
import { PLAYERS, matchResultOf, type Command, type Id, type Player, type Rules, type World } from '../sim';
import { Builder } from './build/builder';
import { readCatalogue, type Catalogue } from './catalogue';
import { Atlas } from './field/atlas';
import { Lookout } from './field/lookout';
import { Ranger } from './field/ranger';
import { Gunner } from './fight/gunner';
import { SKILLS, type Level, type Skill } from './levels';
import { findDamage } from './repairs';
import { Sight } from './sight';

export interface Habits {
  /** It leaves its sapper in the dugout and aims no gun at the enemy's. It still defuses, since that is repair. */
  readonly ignoresField?: boolean;
}

/** The computer player. It reads the world as a person would, and gives the same commands. */
export class Bot {
  private readonly skill: Skill;
  private readonly random: SeededRandom;
  private readonly catalogue: Catalogue;
  private readonly gunner: Gunner;
  private readonly lookout: Lookout;
  private readonly ranger: Ranger | undefined;
  private builder: Builder | undefined;
  /** Its clock starts from the world's and then counts calls, since a rollback can turn that one back. */
  private now = 0;
  private nextRepair = 0;
  /** Damaged pieces that it has noticed, and orders mended one a tick. */
  private sweep: Id[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly player: Player,
    level: Level,
    seed: number,
    { ignoresField = false }: Habits = {},
  ) {
    this.skill = SKILLS[level];
    this.random = new SeededRandom(randomBits(seed, player));
    this.catalogue = readCatalogue(rules);
    this.gunner = new Gunner(this.skill, this.random, !ignoresField);
    const fieldRandom = new SeededRandom(randomBits(seed, PLAYERS.length + player));
    this.lookout = new Lookout(this.skill, fieldRandom);
    this.ranger = ignoresField ? undefined : new Ranger(new Atlas(rules), this.skill, fieldRandom);
  }

  /** Call once a tick. It does at most one of its jobs, and one step of that. */
  think(world: World): Command[] {
    if (matchResultOf(world)) return [];
    const { skill, gunner, ranger } = this;
    const look = () => new Sight(world, this.rules, this.player, this.catalogue);
    if (!this.builder) {
      this.now = world.tick + 1;
      this.builder = new Builder(look(), skill, this.random);
      return [];
    }
    const now = this.now++;
    if (now >= this.nextRepair) {
      this.nextRepair = now + skill.repairTicks;
      this.sweep = findDamage(look()).slice(0, skill.sweepSize);
      const charge = this.lookout.findCharge(world, this.player, now, this.sweep.length > 0);
      if (charge !== undefined) this.sweep.unshift(charge);
      return [];
    }
    const piece = this.sweep.shift();
    if (piece !== undefined) return [{ kind: 'repair', piece }];
    if (this.builder.isDue(now)) return this.builder.act(look(), now);
    if (ranger?.isDue(now)) return ranger.act(look(), now);
    return gunner.isDue(now) ? gunner.act(look(), now, this.builder.savings) : [];
  }
}
