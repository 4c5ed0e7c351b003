import { fractionOf, METRE, scale, TICKS_PER_SECOND } from '../../fixed';
import type { Amount, Point, SeededRandom } from '../../fixed';
import { deviceCentre, isGunBlockedByOwnFort, NO_ID, NO_ROW, fortRowWithId, priceOfShot } from '../../sim';
import { rowWithId, type Command, type Id, type PlacedGun } from '../../sim';
import type { BotView } from '../bot-view';
import { isHeavyGun, priceInMetalPoints } from '../catalogue';
import { randomBotDelayTicks, type BotSkill } from '../levels';
import { solveAim } from './aim';
import { mustPaintTarget, chooseBotGunToFire } from './gun-choice';
import { enemySapperTarget, isEnemySapperAThreat, scoreShotAtDevice, scoreShotAtSapper } from './shot-scores';

/** A gun that found no target worth a shot is skipped for this long. */
const REST_TICKS = 2 * TICKS_PER_SECOND;
/** Guns fired within this time of each other make one volley, at one target. */
const VOLLEY_TICKS = 3 * TICKS_PER_SECOND;
/** Each repeated shot at a target takes a sixth off the aim error, up to this many times. */
const MAX_CORRECTIONS = 3;

/** One gun's search for a target. One candidate is scored each tick, and then the gun fires at the best. */
interface TargetSearch {
  readonly gun: Id;
  readonly candidates: Id[];
  best?: { target: Id; at: Point; worth: number };
}

/** Aims and fires the bot's guns, one at a time. */
export class BotGunner {
  private search: TargetSearch | undefined;
  private readonly lastShots = new Map<Id, { target: Id; corrections: number }>();
  private readonly restEnds = new Map<Id, number>();
  private volley = { target: NO_ID, end: 0 };
  /** The tick before which `act` must not be called again. */
  pauseEnd: number;

  constructor(
    private readonly skill: BotSkill,
    private readonly random: SeededRandom,
    private readonly shootsSappers: boolean,
  ) {
    this.pauseEnd = random.between(skill.openingTicks, skill.openingTicks + 3 * TICKS_PER_SECOND);
  }

  act(view: BotView, now: number, savings: Amount): Command[] {
    const search = (this.search ??= this.pickGun(view, now, savings));
    const gun = search ? fortRowWithId(view.world.devices, view.fort, search.gun) : NO_ROW;
    const isArmed = search && gun !== NO_ROW && view.deviceOf(gun).weapon;
    if (isArmed && search.candidates.length > 0) {
      this.scoreNext(view, search, view.gunAt(gun), now);
      return [];
    }

    this.search = undefined;
    const commands = isArmed ? this.fire(view, search, gun, now) : [];
    if (search) this.restEnds.set(search.gun, now + (commands.length > 0 ? REST_TICKS >> 2 : REST_TICKS));
    const pause = commands.length > 0 ? this.skill.aimTicks : 6;
    this.pauseEnd = now + randomBotDelayTicks(this.random, pause);
    return commands;
  }

  private pickGun(view: BotView, now: number, savings: Amount) {
    const { id } = view.world.devices;
    const maxWaitTicks = now < this.volley.end ? 0 : this.skill.volleyTicks;
    const isResting = (gun: number) => now < (this.restEnds.get(id[gun]) ?? 0);
    const gun = chooseBotGunToFire(view, savings, maxWaitTicks, isResting);
    return gun === undefined ? undefined : { gun: id[gun], candidates: this.listTargets(view, gun, now) };
  }

  /** The candidates: the reactor, the volley's target, the gun's last target, random devices and a threatening sapper. */
  private listTargets(view: BotView, gun: number, now: number): Id[] {
    const { id } = view.world.devices;
    const others = view.enemyDevices.map((device) => id[device]);
    const targets = new Set(view.enemyWith('reactor').map((device) => id[device]));
    const { targetsPerShot } = this.skill;
    for (const known of [now < this.volley.end && this.volley.target, this.lastShots.get(id[gun])?.target]) {
      if (known && others.includes(known) && targets.size < targetsPerShot - 1) targets.add(known);
    }
    while (targets.size < targetsPerShot && others.length > 0) {
      targets.add(others.splice(this.random.below(others.length), 1)[0]);
    }
    if (this.shootsSappers && isEnemySapperAThreat(view)) targets.add(enemySapperTarget(view).id);
    return [...targets];
  }

  private scoreNext(view: BotView, search: TargetSearch, gun: PlacedGun, now: number) {
    const { world, rules } = view;
    const target = search.candidates.pop()!;
    const consider = (at: Point, worth: number) => {
      if (worth > (search.best?.worth ?? 0)) search.best = { target, at, worth };
    };
    const sapper = enemySapperTarget(view);
    if (target === sapper.id) return consider(sapper.at, scoreShotAtSapper(view, gun));
    const row = rowWithId(world.devices, target);
    if (row === NO_ROW) return;
    const at = deviceCentre(world, row);
    // Missiles fly to the painted target, whatever they are aimed at.
    if (rules.projectiles[gun.weapon.projectile].flight === 'guided')
      return consider(at, Number.MAX_SAFE_INTEGER);
    const isVolleyTarget = now < this.volley.end && target === this.volley.target;
    consider(at, scoreShotAtDevice(view, gun, row, at) * (isVolleyTarget ? 2 : 1));
  }

  private fire(view: BotView, { best, gun: id }: TargetSearch, gun: number, now: number): Command[] {
    const { world, rules } = view;
    const placed = view.gunAt(gun);
    const isWasteful = (worth: number) =>
      worth < priceInMetalPoints(priceOfShot(placed.weapon)) >> 2 && !mustPaintTarget(view, gun);
    if (!best || (!isHeavyGun(view.roleOf(gun)) && isWasteful(best.worth))) return [];
    const last = this.lastShots.get(id);
    const corrections = last?.target === best.target ? Math.min(last.corrections + 1, MAX_CORRECTIONS) : 0;
    const sapper = enemySapperTarget(view);
    const at = best.target === sapper.id ? sapper.at : best.at;
    const aim = solveAim(rules, placed, this.addAimError(placed.centre, at, corrections));
    if (!aim || isGunBlockedByOwnFort(world, rules, gun, aim.elevation)) return [];

    this.lastShots.set(id, { target: best.target, corrections });
    if (isHeavyGun(view.roleOf(gun))) this.volley = { target: best.target, end: now + VOLLEY_TICKS };
    return [
      { kind: 'aim', gun: id, ...aim },
      { kind: 'fire', gun: id },
    ];
  }

  /** The target point, moved by the level's random aim error. */
  private addAimError(from: Point, at: Point, corrections: number): Point {
    const first = scale(this.skill.aimError, fractionOf(Math.abs(at.x - from.x), 100 * METRE));
    const maxError = Math.trunc((first * (6 - corrections)) / 6);
    const offset = () => this.random.between(-maxError, maxError);
    return { x: at.x + offset(), y: at.y + offset() };
  }
}
