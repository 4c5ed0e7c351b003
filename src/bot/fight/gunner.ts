import {
  METRE,
  scale,
  fractionOf,
  TICKS_PER_SECOND,
  type Amount,
  type Point,
  type SeededRandom,
} from '../../fixed';
import {
  deviceCentre,
  deviceOf,
  isOwnFortInTheWay,
  NO_ID,
  NO_ROW,
  ownedRowWithId,
  placedGunOf,
} from '../../sim';
import { priceOfShot, rowWithId, type Command, type Id, type Weapon } from '../../sim';
import { isHeavy, worthOf } from '../catalogue';
import type { Skill } from '../levels';
import type { Sight } from '../sight';
import { solveAim } from './aim';
import { needsPaint, nextGun } from './discipline';
import { enemySapper, isSapperUpToHarm, weighShotAtSapper } from './sniping';
import { weighShot } from './targets';

/** A gun that found nothing worth a shot is passed over for this long. */
const REST_TICKS = 2 * TICKS_PER_SECOND;
/** Guns fired within this time of each other make one volley, at one target. */
const VOLLEY_TICKS = 3 * TICKS_PER_SECOND;
/** Each shot at the same target takes a sixth off the error, this many times. */
const MOST_CORRECTIONS = 3;

/** A gun being laid: it weighs one target a tick, and then fires at the best. */
interface Laying {
  readonly gun: Id;
  readonly candidates: Id[];
  best?: { target: Id; at: Point; worth: number };
}

export class Gunner {
  private laying: Laying | undefined;
  private readonly lastShots = new Map<Id, { target: Id; corrections: number }>();
  private readonly restEnds = new Map<Id, number>();
  private volley = { target: NO_ID, end: 0 };
  private pauseEnd: number;

  constructor(
    private readonly skill: Skill,
    private readonly random: SeededRandom,
    private readonly watchesField: boolean,
  ) {
    this.pauseEnd = random.between(skill.openingTicks, skill.openingTicks + 3 * TICKS_PER_SECOND);
  }

  isDue(now: number): boolean {
    return now >= this.pauseEnd;
  }

  act(sight: Sight, now: number, savings: Amount): Command[] {
    const { world, rules, fort } = sight;
    const laying = (this.laying ??= this.pickGun(sight, now, savings));
    const gun = laying ? ownedRowWithId(world.devices, fort, laying.gun) : NO_ROW;
    const weapon = gun === NO_ROW ? undefined : deviceOf(world, rules, gun).weapon;
    if (laying && weapon && laying.candidates.length > 0) {
      this.weighNext(sight, laying, gun, weapon, now);
      return [];
    }

    this.laying = undefined;
    const commands = laying && weapon ? this.fire(sight, laying, gun, weapon, now) : [];
    if (laying) this.restEnds.set(laying.gun, now + (commands.length > 0 ? REST_TICKS >> 2 : REST_TICKS));
    const pause = commands.length > 0 ? this.skill.aimTicks : 6;
    this.pauseEnd = now + this.random.between(pause >> 1, pause + (pause >> 1));
    return commands;
  }

  private pickGun(sight: Sight, now: number, savings: Amount): Laying | undefined {
    const { id } = sight.world.devices;
    const gun = nextGun(sight, {
      savings,
      patienceTicks: now < this.volley.end ? 0 : this.skill.volleyTicks,
      isResting: (each) => now < (this.restEnds.get(id[each]) ?? 0),
    });
    return gun === undefined ? undefined : { gun: id[gun], candidates: this.listTargets(sight, gun, now) };
  }

  /** The volley's target, the gun's last one and the reactor, others at random, and a sapper that threatens. */
  private listTargets(sight: Sight, gun: number, now: number): Id[] {
    const { id } = sight.world.devices;
    const others = sight.enemyDevices.map((device) => id[device]);
    const targets = new Set(sight.enemyWith('reactor').map((device) => id[device]));
    const { targetsWeighed } = this.skill;
    for (const known of [now < this.volley.end && this.volley.target, this.lastShots.get(id[gun])?.target]) {
      if (known && others.includes(known) && targets.size < targetsWeighed - 1) targets.add(known);
    }
    while (targets.size < targetsWeighed && others.length > 0) {
      targets.add(others.splice(this.random.below(others.length), 1)[0]);
    }
    if (this.watchesField && isSapperUpToHarm(sight)) targets.add(enemySapper(sight).id);
    return [...targets];
  }

  private weighNext(sight: Sight, laying: Laying, gun: number, weapon: Weapon, now: number): void {
    const { world, rules } = sight;
    const target = laying.candidates.pop()!;
    const sapper = enemySapper(sight);
    if (target === sapper.id) {
      const worth = weighShotAtSapper(sight, gun, weapon);
      if (worth > (laying.best?.worth ?? 0)) laying.best = { target, at: sapper.at, worth };
      return;
    }
    const row = rowWithId(world.devices, target);
    if (row === NO_ROW) return;
    const at = deviceCentre(world, row);
    // Missiles go where the paint is, whatever they are aimed at.
    const isGuided = rules.projectiles[weapon.projectile].flight === 'guided';
    let worth = isGuided ? Number.MAX_SAFE_INTEGER : weighShot(sight, gun, weapon, row, at);
    if (!isGuided && now < this.volley.end && target === this.volley.target) worth *= 2;
    if (worth > (laying.best?.worth ?? 0)) laying.best = { target, at, worth };
  }

  private fire(sight: Sight, { best, gun: id }: Laying, gun: number, weapon: Weapon, now: number): Command[] {
    const { world, rules } = sight;
    const isWasteful = (worth: number) =>
      worth < worthOf(priceOfShot(weapon)) >> 2 && !needsPaint(sight, gun);
    if (!best || (!isHeavy(sight.roleOf(gun)) && isWasteful(best.worth))) return [];
    const last = this.lastShots.get(id);
    const corrections = last?.target === best.target ? Math.min(last.corrections + 1, MOST_CORRECTIONS) : 0;
    const placed = placedGunOf(world, rules, gun, weapon);
    const sapper = enemySapper(sight);
    const at = best.target === sapper.id ? sapper.at : best.at;
    const aim = solveAim(rules, placed, this.stray(placed.centre, at, corrections));
    if (!aim || isOwnFortInTheWay(world, rules, gun, aim.elevation)) return [];

    this.lastShots.set(id, { target: best.target, corrections });
    if (isHeavy(sight.roleOf(gun))) this.volley = { target: best.target, end: now + VOLLEY_TICKS };
    return [
      { kind: 'aim', gun: id, ...aim },
      { kind: 'fire', gun: id },
    ];
  }

  /** The point that it really aims at. */
  private stray(from: Point, at: Point, corrections: number): Point {
    const first = scale(this.skill.aimError, fractionOf(Math.abs(at.x - from.x), 100 * METRE));
    const most = Math.trunc((first * (6 - corrections)) / 6);
    return { x: at.x + this.random.between(-most, most), y: at.y + this.random.between(-most, most) };
  }
}
