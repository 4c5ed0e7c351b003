// The fields of an entry of `Vehicles`. data/vehicles.lua says what they mean.
import * as v from 'valibot';
import { METRE, NEWTON_PER_METRE, SUBSTEPS_PER_SECOND, TICKS_PER_SECOND } from '../../fixed';
import { HAY } from '../../sim';
import { fraction, kilograms, luaTable, metres, metresPerSecond, oneOf, points } from './values';
import { pointsPerSecond, scaled, seconds, text, wholeNumber } from './values';
import { entry } from './tables';

const price = v.optional(points(0, 100_000), 0);
const period = seconds(0.02, 3600);
const speed = metresPerSecond(0.1, 30);
const acceleration = scaled(METRE / (TICKS_PER_SECOND * TICKS_PER_SECOND))(0.1, 100);
const hay = scaled(HAY)(0, 1000);
const newtons = scaled(1);

const shared = {
  ...entry,
  Description: v.optional(text(200), ''),
  Metal: price,
  Energy: price,
  HitPoints: points(1, 1_000_000),
  Radius: metres(0.5, 4),
  SeatHeight: metres(0, 5),
  MountReach: metres(0, 50),
  Spots: wholeNumber(1, 8),
  SpotSpacing: metres(0.5, 10),
  TurnSeconds: period,
  LandingOffset: metres(0, 10),
  LandingRange: metres(0, 50),
  LandingWade: metres(0, 10),
};

const horse = luaTable({
  ...shared,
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
  SmashHits: wholeNumber(0, 10_000),
  Hay: hay,
  HayPerMetre: hay,
  HungryBelow: hay,
  FeedMetal: price,
  FeedEnergy: price,
  WanderDistance: metres(0, 5),
  WanderSeconds: period,
});

// Within these limits the lightest hull stays stable, and the strongest rower under the solver's top speed.
const boat = luaTable({
  ...shared,
  Travels: v.literal('water'),
  Mass: kilograms(100, 5000),
  Height: metres(0.3, 2),
  Draught: metres(0.1, 1),
  Stiffness: scaled(NEWTON_PER_METRE)(50_000, 1_000_000),
  Damping: scaled(NEWTON_PER_METRE * SUBSTEPS_PER_SECOND)(100, 2000),
  RowingForce: newtons(0, 2500),
  WindForce: newtons(0, 500),
  WaterDrag: newtons(100, 2500),
  SwellSeconds: period,
});

/** `Travels` chooses which fields an entry has. */
export const vehicle = v.pipe(
  v.looseObject({ Travels: oneOf(['land', 'water']) }, 'a table'),
  v.transform((chosen): unknown => chosen),
  v.lazy((chosen) => ((chosen as { Travels: string }).Travels === 'land' ? horse : boat)),
);
