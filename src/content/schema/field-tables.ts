// The Lua tables for the ground between the forts, with their limits and defaults. ../reference says what they mean.
import * as v from 'valibot';
import { POINT } from '../../fixed';
import { FIELD_CAPACITY, type FieldRules } from '../../sim';
import { commonLuaEntrySchemas, withDefaultDisplayName, type SaveNamesByTable } from './tables';
import { convertingSchema, optionalBooleanSchema, listSchema, luaTableSchema, numberSchema } from './values';
import { oneOfSchema, nameToIndexSchema, SCHEMA_BY_UNIT, textSchema, wholeNumberSchema } from './values';

const MAX_PROP_KINDS = 32;

const { damping, fraction, kilograms, metres, metresPerSecond, newtons } = SCHEMA_BY_UNIT;
const { points, pointsPerSecond, seconds, stiffness } = SCHEMA_BY_UNIT;
const acceleration = SCHEMA_BY_UNIT.acceleration(0.1, 100);
const hay = SCHEMA_BY_UNIT.hay(0, 1000);
const period = seconds(0.02, 3600);
const price = points(0, 100_000);
const optionalPrice = v.optional(price, 0);
const rate = pointsPerSecond(0, 100_000);
const reach = metres(0, 50);
const speed = metresPerSecond(0.1, 30);

const field = (names: SaveNamesByTable) =>
  luaTableSchema({
    ScatterClearance: reach,
    ScatterTries: wholeNumberSchema(1, 100),
    ExplosiveChance: fraction(0, 1),
    ExplosiveBlast: nameToIndexSchema(names.projectiles),
    OutpostRadius: reach,
    CaptureSeconds: period,
    OutpostMetal: rate,
    OutpostEnergy: rate,
    ChargeMetal: price,
    ChargeEnergy: price,
    ChargeReach: reach,
    ChargeBlast: nameToIndexSchema(names.projectiles),
    FuseSeconds: period,
    DefuseSeconds: period,
    StationReach: reach,
    GustSeconds: period,
    SwellWidth: reach,
  });

const sapper = luaTableSchema({
  HitPoints: points(1, 1_000_000),
  Radius: metres(0.1, 2),
  WalkSpeed: speed,
  WadeSpeed: speed,
  WadeDepth: metres(0, 10),
  MaxGradient: fraction(0, 100),
  StuckSeconds: period,
  NudgeDistance: metres(0, 5),
  CoverProbe: reach,
  PickReach: reach,
  PickDamage: price,
  SwingSeconds: period,
  SafeSpotRange: reach,
  ReturnSeconds: period,
  DugoutRadius: reach,
  HealRate: rate,
});

/** Metal is rounded down, but is at least 1 unless it is exactly 0. */
const scrap = convertingSchema(numberSchema(0, 10_000), (metal) =>
  metal > 0 ? Math.max(Math.floor(metal), 1) * POINT : 0,
);

const prop = luaTableSchema({
  ...commonLuaEntrySchemas,
  Hits: wholeNumberSchema(1, 10_000),
  Radius: metres(0.1, 5),
  SmallestShare: v.optional(fraction(0.1, 1), 0.6),
  BlocksMovement: optionalBooleanSchema(),
  BlocksShots: optionalBooleanSchema(),
  ScrapPerHit: v.optional(scrap, 0),
  PerZone: v.optional(wholeNumberSchema(0, 20), 0),
});

const vehicleFields = {
  ...commonLuaEntrySchemas,
  Description: v.optional(textSchema(200), ''),
  Metal: optionalPrice,
  Energy: optionalPrice,
  HitPoints: points(1, 1_000_000),
  Radius: metres(0.5, 4),
  SeatHeight: metres(0, 5),
  MountReach: metres(0, 50),
  Spots: wholeNumberSchema(1, 8),
  SpotSpacing: metres(0.5, 10),
  TurnSeconds: period,
  LandingOffset: metres(0, 10),
  LandingRange: metres(0, 50),
  LandingWade: metres(0, 10),
};

const horse = luaTableSchema({
  ...vehicleFields,
  Travels: v.literal('land'),
  WalkSpeed: speed,
  GallopSpeed: speed,
  ReverseSpeed: speed,
  Acceleration: acceleration,
  Braking: acceleration,
  MaxGradient: fraction(0, 100),
  Stamina: points(1, 10_000),
  TiringSpeed: speed,
  StaminaDrain: pointsPerSecond(0, 1000),
  StaminaRecovery: pointsPerSecond(0, 1000),
  GallopStamina: points(0, 10_000),
  SmashHits: wholeNumberSchema(0, 10_000),
  Hay: hay,
  HayPerMetre: hay,
  HungryBelow: hay,
  FeedMetal: optionalPrice,
  FeedEnergy: optionalPrice,
  WanderDistance: metres(0, 5),
  WanderSeconds: period,
});

// Within these limits the lightest hull stays stable, and the strongest rower stays under the solver's top speed.
const boat = luaTableSchema({
  ...vehicleFields,
  Travels: v.literal('water'),
  Mass: kilograms(100, 5000),
  Height: metres(0.3, 2),
  Draught: metres(0.1, 1),
  Stiffness: stiffness(50_000, 1_000_000),
  Damping: damping(100, 2000),
  RowingForce: newtons(0, 2500),
  WindForce: newtons(0, 500),
  WaterDrag: newtons(100, 2500),
  SwellSeconds: period,
});

/** `Travels` chooses which fields an entry has. */
const vehicle = v.pipe(
  v.looseObject({ Travels: oneOfSchema(['land', 'water']) }, 'a table'),
  v.transform((chosen): unknown => chosen),
  v.lazy((chosen) => ((chosen as { Travels: string }).Travels === 'land' ? horse : boat)),
);

/** The schemas of the field's Lua tables, by each table's name. */
export const fieldTableSchemas = (names: SaveNamesByTable) => ({
  Field: field(names),
  Sapper: sapper,
  Props: listSchema(prop, MAX_PROP_KINDS),
  Vehicles: listSchema(vehicle, FIELD_CAPACITY.vehicleKinds),
});

type FieldTables = v.InferOutput<v.ObjectSchema<ReturnType<typeof fieldTableSchemas>, undefined>>;

export function toFieldRules(content: FieldTables): FieldRules {
  return {
    ...content.Field,
    sapper: content.Sapper,
    props: content.Props.map(withDefaultDisplayName),
    vehicles: content.Vehicles.map(withDefaultDisplayName),
  };
}
