import { SeededRandom, randomBits } from '../fixed';
import { ALL_PLAYERS, matchResultOf } from '../sim';
import type { Command, Id, Player, Rules, World } from '../sim';
import { BotView } from './bot-view';
import { BotBuilder } from './build/builder';
import { buildPieceCatalogue, type BotPieceCatalogue } from './catalogue';
import { BotSapperController } from './field/sapper-controller';
import { SapperNavigationMap } from './field/sapper-navigation-map';
import { BotGunner } from './fight/gunner';
import { botSkillAt, type BotLevel, type BotSkill } from './levels';
import { listPiecesToRepair, PlantedChargeDetector } from './repairs';

export interface BotOptions {
  /** The bot keeps its sapper at home and aims no gun at the enemy's sapper. It still defuses charges. */
  readonly ignoresField?: boolean;
}

/** The computer player. It reads the world as a person would, and gives the same commands. */
export class Bot {
  private readonly skill: BotSkill;
  private readonly random: SeededRandom;
  private readonly catalogue: BotPieceCatalogue;
  private readonly guns: BotGunner;
  private readonly chargeDetector: PlantedChargeDetector;
  private readonly sapper: BotSapperController | undefined;
  private builder: BotBuilder | undefined;
  /** The bot's own tick count. It starts from the world's tick and then counts calls, so no rollback turns it back. */
  private now = 0;
  private nextRepair = 0;
  /** The damaged pieces found by the last check. One repair command is given each tick. */
  private repairQueue: Id[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly player: Player,
    level: BotLevel,
    seed: number,
    { ignoresField = false }: BotOptions = {},
  ) {
    this.skill = botSkillAt(level);
    this.random = new SeededRandom(randomBits(seed, player));
    this.catalogue = buildPieceCatalogue(rules);
    this.guns = new BotGunner(this.skill, this.random, !ignoresField);
    const fieldRandom = new SeededRandom(randomBits(seed, ALL_PLAYERS.length + player));
    this.chargeDetector = new PlantedChargeDetector(this.skill, fieldRandom);
    if (!ignoresField)
      this.sapper = new BotSapperController(new SapperNavigationMap(rules), this.skill, fieldRandom);
  }

  /** Returns this tick's commands. Call once a tick: each call does at most one step of one job. */
  think(world: World): Command[] {
    if (matchResultOf(world)) return [];
    const { skill, guns, sapper } = this;
    const view = () => new BotView(world, this.rules, this.player, this.catalogue);
    if (!this.builder) {
      this.now = world.tick + 1;
      this.builder = new BotBuilder(view(), skill, this.random);
      return [];
    }
    const now = this.now++;
    if (now >= this.nextRepair) {
      this.nextRepair = now + skill.repairTicks;
      this.repairQueue = listPiecesToRepair(view()).slice(0, skill.repairsPerCheck);
      const charge = this.chargeDetector.findCharge(view(), now, this.repairQueue.length > 0);
      if (charge !== undefined) this.repairQueue.unshift(charge);
      return [];
    }
    const piece = this.repairQueue.shift();
    if (piece !== undefined) return [{ kind: 'repair', piece }];
    if (now >= this.builder.pauseEnd) return this.builder.act(view(), now);
    if (sapper && now >= sapper.pauseEnd) return sapper.act(view(), now);
    return now >= guns.pauseEnd ? guns.act(view(), now, this.builder.savings) : [];
  }
}
