// The field's Lua tables, with their limits and defaults. data/field.lua says what they mean.
import * as v from 'valibot';
import { POINT } from '../../fixed';
import { FIELD_CAPACITY, type FieldRules } from '../../sim';
import { vehicle } from './vehicles';
import { flag, fraction, list, luaTable, metres, metresPerSecond, number, points } from './values';
import { pointsPerSecond, reference, seconds, wholeNumber } from './values';
import { entry, withName, type Names } from './tables';

const MOST_PROP_KINDS = 32;

const period = seconds(0.02, 3600);
const price = points(0, 100_000);
const rate = pointsPerSecond(0, 100_000);
const reach = metres(0, 50);
const speed = metresPerSecond(0.1, 30);

const field = (names: Names) =>
  luaTable({
    ScatterClearance: reach,
    ScatterTries: wholeNumber(1, 100),
    ExplosiveChance: fraction(0, 1),
    ExplosiveBlast: reference(names.projectiles),
    OutpostRadius: reach,
    CaptureSeconds: period,
    OutpostMetal: rate,
    OutpostEnergy: rate,
    ChargeMetal: price,
    ChargeEnergy: price,
    ChargeReach: reach,
    ChargeBlast: reference(names.projectiles),
    FuseSeconds: period,
    DefuseSeconds: period,
    StationReach: reach,
    GustSeconds: period,
    SwellWidth: reach,
  });

const sapper = luaTable({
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

/** Rounded down, but never to nothing unless it is exactly 0. */
const scrap = v.pipe(
  number(0, 10_000),
  v.transform((metal) => (metal > 0 ? Math.max(Math.floor(metal), 1) * POINT : 0)),
);

const prop = luaTable({
  ...entry,
  Hits: wholeNumber(1, 10_000),
  Radius: metres(0.1, 5),
  SmallestShare: v.optional(fraction(0.1, 1), 0.6),
  BlocksMovement: flag(),
  BlocksShots: flag(),
  ScrapPerHit: v.optional(scrap, 0),
  PerZone: v.optional(wholeNumber(0, 20), 0),
});

/** The field's part of a ruleset, by the name of each Lua table. */
export const fieldTables = (names: Names) => ({
  Field: field(names),
  Sapper: sapper,
  Props: list(prop, MOST_PROP_KINDS),
  Vehicles: list(vehicle, FIELD_CAPACITY.vehicleKinds),
});

type Schemas = ReturnType<typeof fieldTables>;

export function toFieldRules(content: {
  [Table in keyof Schemas]: v.InferOutput<Schemas[Table]>;
}): FieldRules {
  return {
    ...content.Field,
    sapper: content.Sapper,
    props: content.Props.map(withName),
    vehicles: content.Vehicles.map(withName),
  };
}
