// The rules of a match: frozen integers, the same for every player. The Lua files in `data/` explain each field.
import type {
  Amount,
  Angle,
  Distance,
  Fraction,
  Grams,
  Impulse,
  SpeedPerTick,
  Stiffness,
  Ticks,
  NumberInUnit,
  Velocity,
} from '../fixed';
import type { GameMap } from './map';
import type { Team } from './owners';

/** A position in one of the lists of `Rules`. */
export type MaterialKindIndex = number;
export type DeviceKindIndex = number;
export type ProjectileKindIndex = number;

export interface Price {
  readonly metal: Amount;
  readonly energy: Amount;
}

interface RulesEntry {
  readonly saveName: string;
  readonly name: string;
  /** 0xRRGGBB. */
  readonly colour: number;
  /** The entry's position in `Rules.pictures`. With none, the game's own art is drawn. */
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
  readonly requires?: DeviceKindIndex;
}

/** What a strut can be made of. Mass, price and upkeep are per metre. */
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
  /** Energy used per tick. */
  readonly upkeep: Amount;
  readonly opensTo?: MaterialKindIndex;
}

/** A kind of machine or gun. Incomes and upkeep are per tick. */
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
  readonly blast?: ProjectileKindIndex;
  readonly weapon?: Weapon;
}

/** What makes a device a gun. Angles are elevations from the fort's facing. */
export interface Weapon {
  readonly projectile: ProjectileKindIndex;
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

/** A kind of ammunition. Each module in ./behaviours adds its own fields to these. */
export interface Projectile extends RulesEntry {
  readonly flight: 'ballistic' | 'guided' | 'bullet' | 'beam';
  readonly range: Distance;
  readonly lifeTicks: Ticks;
  readonly gravity: Fraction;
  /** The share of a shot's speed lost each tick. */
  readonly drag: Fraction;
  readonly damage: Amount;
  readonly hitPoints: Amount;
  readonly radius: Distance;
}

export interface PhysicsRules {
  /** The downward velocity that a joint gains in each substep. */
  readonly gravity: Velocity;
  /** The share of a joint's speed lost each tick. */
  readonly airDrag: Fraction;
  readonly minimumMass: Grams;
  readonly graceTicks: Ticks;
}

/** The Lua table `Rules`. Rates are per tick. */
interface RuleConstants {
  readonly startMetal: Amount;
  readonly startEnergy: Amount;
  readonly metalCap: Amount;
  readonly energyCap: Amount;
  readonly snapDistance: Distance;
  readonly minJointAngle: Angle;
  readonly diagonalMaterial: MaterialKindIndex;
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
  /** A falling device's damage on landing, for each m/s over the safe speed. */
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
  readonly struts: readonly {
    readonly a: number;
    readonly b: number;
    readonly material: MaterialKindIndex;
  }[];
  readonly devices: readonly (
    | { readonly kind: DeviceKindIndex; readonly strut: number }
    | { readonly kind: DeviceKindIndex; readonly team: Team; readonly x: Distance }
  )[];
}

/** An amount of horse feed, in millionths, so that one tick of a slow walk still eats some. */
export type HayAmount = NumberInUnit<'Hay'>;
export const ONE_HAY: HayAmount = 1_000_000;

export type Newtons = NumberInUnit<'Newtons'>;

/** The Lua table `Field`, with the sapper, props and vehicles. Rates are per tick. */
export interface FieldRules {
  readonly scatterClearance: Distance;
  readonly scatterTries: number;
  readonly explosiveChance: Fraction;
  readonly explosiveBlast: ProjectileKindIndex;
  readonly outpostRadius: Distance;
  readonly captureTicks: Ticks;
  readonly outpostMetal: Amount;
  readonly outpostEnergy: Amount;
  readonly chargeMetal: Amount;
  readonly chargeEnergy: Amount;
  readonly chargeReach: Distance;
  readonly chargeBlast: ProjectileKindIndex;
  readonly fuseTicks: Ticks;
  readonly defuseTicks: Ticks;
  readonly stationReach: Distance;
  readonly gustTicks: Ticks;
  readonly swellWidth: Distance;
  readonly sapper: SapperRules;
  readonly props: readonly PropKind[];
  readonly vehicles: readonly VehicleKind[];
}

interface SapperRules {
  readonly hitPoints: Amount;
  readonly radius: Distance;
  readonly walkSpeed: SpeedPerTick;
  readonly wadeSpeed: SpeedPerTick;
  readonly wadeDepth: Distance;
  readonly maxGradient: Fraction;
  readonly stuckTicks: Ticks;
  readonly nudgeDistance: Distance;
  readonly coverProbe: Distance;
  readonly pickReach: Distance;
  readonly pickDamage: Amount;
  readonly swingTicks: Ticks;
  readonly safeSpotRange: Distance;
  readonly returnTicks: Ticks;
  readonly dugoutRadius: Distance;
  readonly healRate: Amount;
}

/** A kind of clutter or cover. */
export interface PropKind extends RulesEntry {
  readonly hits: number;
  readonly radius: Distance;
  readonly smallestShare: Fraction;
  readonly blocksMovement: boolean;
  readonly blocksShots: boolean;
  /** The metal that one hit pays, already rounded. */
  readonly scrapPerHit: Amount;
  readonly perZone: number;
}

interface VehicleBase extends RulesEntry, Price {
  readonly description: string;
  readonly hitPoints: Amount;
  /** Half the vehicle's length. */
  readonly radius: Distance;
  readonly seatHeight: Distance;
  readonly mountReach: Distance;
  readonly spots: number;
  readonly spotSpacing: Distance;
  readonly turnTicks: Ticks;
  readonly landingOffset: Distance;
  readonly landingRange: Distance;
  readonly landingWade: Distance;
}

export interface HorseKind extends VehicleBase {
  readonly travels: 'land';
  readonly walkSpeed: SpeedPerTick;
  readonly gallopSpeed: SpeedPerTick;
  readonly reverseSpeed: SpeedPerTick;
  readonly acceleration: SpeedPerTick;
  readonly braking: SpeedPerTick;
  readonly maxGradient: Fraction;
  readonly stamina: Amount;
  readonly tiringSpeed: SpeedPerTick;
  readonly staminaDrain: Amount;
  readonly staminaRecovery: Amount;
  readonly gallopStamina: Amount;
  readonly smashHits: number;
  readonly hay: HayAmount;
  readonly hayPerMetre: HayAmount;
  readonly hungryBelow: HayAmount;
  readonly feedMetal: Amount;
  readonly feedEnergy: Amount;
  readonly wanderDistance: Distance;
  readonly wanderTicks: Ticks;
}

export interface BoatKind extends VehicleBase {
  readonly travels: 'water';
  readonly mass: Grams;
  readonly height: Distance;
  readonly draught: Distance;
  readonly stiffness: Stiffness;
  readonly damping: Stiffness;
  readonly rowingForce: Newtons;
  readonly windForce: Newtons;
  /** The water's resistance for each m/s of speed. */
  readonly waterDrag: Newtons;
  readonly swellTicks: Ticks;
}

export type VehicleKind = HorseKind | BoatKind;

export interface Rules {
  readonly physics: PhysicsRules;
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
  /** How long the match may last; 0 for no limit. */
  readonly timeLimitTicks: Ticks;
  /** Each fort's handicap: its income is multiplied by this. */
  readonly incomeShares: readonly [Fraction, Fraction];
}
