// The field's part of the rules. `data/field.lua` and `data/vehicles.lua` explain each field. Rates are per tick.
import type { Amount, Distance, Fraction, Grams, SpeedPerTick, Stiffness, Ticks, Unit } from '../../fixed';
import type { RulesEntry, Price, ProjectileIndex } from '../rules';

/** In millionths, so that one tick of a slow walk still eats some. */
export type Hay = Unit<'Hay'>;
export const HAY: Hay = 1_000_000;

export type Newtons = Unit<'Newtons'>;

/** What a map may hold of each. Scatter stops at the limit. */
export const FIELD_CAPACITY = {
  props: 400,
  scatterZones: 32,
  stations: 16,
  outposts: 16,
  vehicleKinds: 8,
} as const;

/** The Lua table `Field`. */
export interface FieldConstants {
  readonly scatterClearance: Distance;
  readonly scatterTries: number;
  readonly explosiveChance: Fraction;
  readonly explosiveBlast: ProjectileIndex;
  readonly outpostRadius: Distance;
  readonly captureTicks: Ticks;
  readonly outpostMetal: Amount;
  readonly outpostEnergy: Amount;
  readonly chargeMetal: Amount;
  readonly chargeEnergy: Amount;
  readonly chargeReach: Distance;
  readonly chargeBlast: ProjectileIndex;
  readonly fuseTicks: Ticks;
  readonly defuseTicks: Ticks;
  readonly stationReach: Distance;
  readonly gustTicks: Ticks;
  readonly swellWidth: Distance;
}

export interface SapperRules {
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
export interface Prop extends RulesEntry {
  readonly hits: number;
  readonly radius: Distance;
  readonly smallestShare: Fraction;
  readonly blocksMovement: boolean;
  readonly blocksShots: boolean;
  /** Already rounded to what one hit pays. */
  readonly scrapPerHit: Amount;
  readonly perZone: number;
}

interface VehicleBase extends RulesEntry, Price {
  readonly description: string;
  readonly hitPoints: Amount;
  /** Half its length. */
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

export interface Horse extends VehicleBase {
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
  readonly hay: Hay;
  readonly hayPerMetre: Hay;
  readonly hungryBelow: Hay;
  readonly feedMetal: Amount;
  readonly feedEnergy: Amount;
  readonly wanderDistance: Distance;
  readonly wanderTicks: Ticks;
}

export interface Boat extends VehicleBase {
  readonly travels: 'water';
  readonly mass: Grams;
  readonly height: Distance;
  readonly draught: Distance;
  readonly stiffness: Stiffness;
  readonly damping: Stiffness;
  readonly rowingForce: Newtons;
  readonly windForce: Newtons;
  /** Per metre a second. */
  readonly waterDrag: Newtons;
  readonly swellTicks: Ticks;
}

export type Vehicle = Horse | Boat;

export interface FieldRules extends FieldConstants {
  readonly sapper: SapperRules;
  readonly props: readonly Prop[];
  readonly vehicles: readonly Vehicle[];
}
