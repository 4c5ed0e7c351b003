// What a match is played by: frozen integers, the same on both sides. `data/` explains each field.
import type { Amount, Angle, Distance, Fraction, Grams, Impulse, SpeedPerTick } from '../fixed';
import type { Stiffness, Ticks, Velocity } from '../fixed';
import type { FieldRules } from './field/rules';
import type { GameMap } from './map';
import type { Team } from './owners';

/** A position in one of the lists of `Rules`. */
export type MaterialIndex = number;
export type DeviceIndex = number;
export type ProjectileIndex = number;

export interface Price {
  readonly metal: Amount;
  readonly energy: Amount;
}

export interface RulesEntry {
  readonly saveName: string;
  readonly name: string;
  /** 0xRRGGBB. */
  readonly colour: number;
  /** Its position in `Rules.pictures`; with none it is drawn by the game's own art. */
  readonly picture?: number;
}

/** A mod's PNG. The simulation never reads it. */
export interface ModPicture {
  readonly base64: string;
  readonly widthPixels: number;
  readonly heightPixels: number;
}

interface Buildable extends RulesEntry, Price {
  readonly description: string;
  readonly hitPoints: Amount;
  readonly buildTicks: Ticks;
  readonly requires?: DeviceIndex;
}

/** Mass, price and upkeep are per metre. */
export interface Material extends Buildable {
  readonly stiffness: Stiffness;
  /** Force per Distance that the strut grew in the last substep. */
  readonly damping: Stiffness;
  readonly mass: Grams;
  readonly maxCompression: Fraction;
  readonly maxExpansion: Fraction;
  readonly minLength: Distance;
  readonly maxLength: Distance;
  readonly maxLinkLength: Distance;
  readonly angleLimit: Angle;
  readonly tensionOnly: boolean;
  readonly foreground: boolean;
  readonly carriesDevices: boolean;
  readonly burnRate: Fraction;
  readonly bulletDamage: Fraction;
  readonly beamDamage: Fraction;
  readonly glanceAngle: Angle;
  readonly door: boolean;
  readonly shield: boolean;
  /** Energy a tick. */
  readonly upkeep: Amount;
  readonly opensTo?: MaterialIndex;
}

/** Incomes and upkeep are per tick. */
export interface Device extends Buildable {
  readonly mass: Grams;
  readonly radius: Distance;
  readonly reactor: boolean;
  readonly onOre: boolean;
  readonly windPowered: boolean;
  readonly metalIncome: Amount;
  readonly energyIncome: Amount;
  readonly upkeep: Amount;
  readonly metalCap: Amount;
  readonly energyCap: Amount;
  readonly blast?: ProjectileIndex;
  readonly weapon?: Weapon;
}

/** Angles are elevations from the side's facing. */
export interface Weapon {
  readonly projectile: ProjectileIndex;
  readonly reloadTicks: Ticks;
  readonly shotMetal: Amount;
  readonly shotEnergy: Amount;
  readonly rounds: number;
  readonly roundTicks: Ticks;
  readonly minAngle: Angle;
  readonly maxAngle: Angle;
  readonly laneLow: Angle;
  readonly laneHigh: Angle;
  readonly spread: Angle;
  readonly minSpeed: SpeedPerTick;
  readonly maxSpeed: SpeedPerTick;
  readonly recoil: Impulse;
  readonly interceptRange: Distance;
  readonly sentryRange: Distance;
}

/** Each module in ./behaviours adds its own fields to these. */
export interface Projectile extends RulesEntry {
  readonly flight: 'ballistic' | 'guided' | 'bullet' | 'beam';
  readonly range: Distance;
  readonly lifeTicks: Ticks;
  readonly gravity: Fraction;
  /** The share of its speed lost each tick. */
  readonly drag: Fraction;
  readonly damage: Amount;
  readonly hitPoints: Amount;
  readonly radius: Distance;
}

export interface Physics {
  /** Gained each substep. */
  readonly gravity: Velocity;
  /** The share of a joint's speed lost each tick. */
  readonly airDrag: Fraction;
  readonly minimumMass: Grams;
  readonly graceTicks: Ticks;
}

/** The Lua table `Rules`. Rates are per tick. */
export interface RuleConstants {
  readonly startMetal: Amount;
  readonly startEnergy: Amount;
  readonly metalCap: Amount;
  readonly energyCap: Amount;
  readonly snapDistance: Distance;
  readonly minJointAngle: Angle;
  readonly diagonalMaterial: MaterialIndex;
  readonly maxMountSlope: Angle;
  readonly maxGunTilt: Angle;
  readonly laneLength: Distance;
  readonly safetyRange: Distance;
  readonly unfinishedDamage: Fraction;
  readonly recycleShare: Fraction;
  readonly repairRate: Amount;
  readonly repairCost: Fraction;
  readonly extinguishTicks: Ticks;
  readonly fireDamage: Amount;
  readonly fireDeviceDamage: Amount;
  readonly fireSpreadTicks: Ticks;
  readonly doorOpenTicks: Ticks;
  readonly shieldOffTicks: Ticks;
  readonly safeLandingSpeed: SpeedPerTick;
  /** Per metre a second over the safe speed. */
  readonly impactDamage: Amount;
  readonly cutOffTicks: Ticks;
  readonly deepWater: Distance;
  readonly fullWindHeight: Distance;
  readonly groundWind: Fraction;
  readonly windShadowLength: Distance;
  readonly windShadowLoss: Fraction;
  readonly beginnerTruceTicks: Ticks;
  readonly beginnerIncome: Fraction;
}

/** What stands at tick 0. Struts and devices name their supports by position in these lists. */
export interface Scenario {
  readonly nodes: readonly {
    readonly name: string;
    readonly team: Team;
    readonly x: Distance;
    readonly y: Distance;
    readonly foundation: boolean;
    readonly load: Grams;
  }[];
  readonly struts: readonly { readonly a: number; readonly b: number; readonly material: MaterialIndex }[];
  readonly devices: readonly (
    | { readonly kind: DeviceIndex; readonly strut: number }
    | { readonly kind: DeviceIndex; readonly team: Team; readonly x: Distance }
  )[];
}

export interface Rules {
  readonly physics: Physics;
  readonly constants: RuleConstants;
  readonly materials: readonly Material[];
  /** Lua's `Devices`, then its `Weapons`. */
  readonly devices: readonly Device[];
  readonly projectiles: readonly Projectile[];
  readonly field: FieldRules;
  readonly pictures: readonly ModPicture[];
  readonly map: GameMap;
  readonly scenario: Scenario;
}

/** What the players choose for one match. */
export interface MatchOptions {
  readonly seed: number;
  readonly truceTicks: Ticks;
  /** 0 for none. */
  readonly timeLimitTicks: Ticks;
  /** Each fort's handicap: its income is multiplied by this. */
  readonly incomeShares: readonly [Fraction, Fraction];
}
