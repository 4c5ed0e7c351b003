// The fields of each Lua table, with their limits and defaults. ../reference says what they mean.
import * as v from 'valibot';
import { METRE, NEWTON_PER_METRE, SUBSTEPS_PER_SECOND, VELOCITY_PER_DISTANCE } from '../../fixed';
import { MAX_SHOT_RANGE, MAX_STRUT_LENGTH, PROJECTILE_BEHAVIOURS } from '../../sim';
import {
  colour,
  degrees,
  degreesPerSecond,
  flag,
  fraction,
  kilograms,
  luaTable,
  metres,
  metresPerSecond,
  name,
  newtonSeconds,
  number,
  oneOf,
  points,
  pointsPerSecond,
  reference,
  scaled,
  seconds,
  sharePerSecond,
  text,
  wholeNumber,
} from './values';

/** The SaveNames that a field may refer to, in the order of their lists. */
export interface Names {
  readonly materials: readonly string[];
  readonly devices: readonly string[];
  readonly projectiles: readonly string[];
  readonly pictures: readonly string[];
}

/** A metre short of where any strut snaps, to leave it room to stretch. */
export const LONGEST_REST_METRES = MAX_STRUT_LENGTH / METRE - 1;
const SHORTEST_WAIT_SECONDS = 0.02;
const HOUR_SECONDS = 3600;

const { optional } = v;
const stock = points(0, 1_000_000);
const rate = pointsPerSecond(0, 100_000);
const damage = points(0, 100_000);
const wait = seconds(0, HOUR_SECONDS);
const period = seconds(SHORTEST_WAIT_SECONDS, HOUR_SECONDS);
const part = fraction(0, 1);
const strutLength = metres(0.05, LONGEST_REST_METRES);
const elevation = degrees(-90, 180);
const speed = metresPerSecond(1, 500);
const impulse = newtonSeconds(0, 100_000);

export const physics = luaTable({
  Gravity: scaled((METRE * VELOCITY_PER_DISTANCE) / (SUBSTEPS_PER_SECOND * SUBSTEPS_PER_SECOND))(0, 100),
  AirDrag: sharePerSecond(0, 30),
  MinimumMass: kilograms(0.001, 10_000),
  GraceSeconds: seconds(0, 24 * HOUR_SECONDS),
});

export const constants = (names: Names) =>
  luaTable({
    StartMetal: stock,
    StartEnergy: stock,
    MetalCap: stock,
    EnergyCap: stock,
    SnapDistance: metres(0.01, 1),
    MinJointAngle: degrees(5, 60),
    DiagonalMaterial: reference(names.materials),
    MaxMountSlope: degrees(0, 80),
    MaxGunTilt: degrees(1, 180),
    LaneLength: metres(0, 15),
    SafetyRange: metres(0, 50),
    UnfinishedDamage: fraction(1, 10),
    RecycleShare: part,
    RepairRate: pointsPerSecond(0.1, 100_000),
    RepairCost: fraction(0, 10),
    ExtinguishSeconds: period,
    FireDamage: rate,
    FireDeviceDamage: rate,
    FireSpreadSeconds: period,
    DoorOpenSeconds: period,
    ShieldOffSeconds: period,
    SafeLandingSpeed: metresPerSecond(0, 100),
    ImpactDamage: points(0, 1000),
    CutOffSeconds: wait,
    DeepWater: metres(0, 100),
    FullWindHeight: metres(0.1, 200),
    GroundWind: part,
    WindShadowLength: metres(0, 50),
    WindShadowLoss: part,
    BeginnerTruceSeconds: wait,
    BeginnerIncome: fraction(1, 4),
  });

export const entry = { SaveName: name, Name: optional(name), Colour: optional(colour, '#a0a0a0') };

export function withName<Entry extends { saveName: string; name?: string }>(
  given: Entry,
): Entry & { name: string } {
  const { saveName } = given;
  return {
    ...given,
    name: given.name ?? saveName[0].toUpperCase() + saveName.slice(1).replace(/[-_]/g, ' '),
  };
}

const pictured = (names: Names) => ({
  ...entry,
  Picture: optional(reference(names.pictures, 'the name of a PNG in the folder pictures')),
});

const buildable = (names: Names) => ({
  ...pictured(names),
  Description: optional(text(200), ''),
  HitPoints: points(1, 1_000_000),
  Metal: optional(points(0, 100_000), 0),
  Energy: optional(points(0, 100_000), 0),
  BuildSeconds: optional(wait, 2),
  Requires: optional(reference(names.devices)),
  Upkeep: optional(rate, 0),
});

export const material = (names: Names) =>
  luaTable({
    ...buildable(names),
    Stiffness: scaled(NEWTON_PER_METRE)(100, 2_000_000),
    Damping: scaled(NEWTON_PER_METRE * SUBSTEPS_PER_SECOND)(0, 30_000),
    Mass: kilograms(0, 10_000),
    MaxCompression: optional(part, 0),
    MaxExpansion: fraction(1, 100),
    MinLength: optional(strutLength, 0.375),
    MaxLength: strutLength,
    MaxLinkLength: optional(metres(0, LONGEST_REST_METRES), 0),
    AngleLimit: optional(degrees(1, 360), 30),
    TensionOnly: flag(),
    Foreground: flag(true),
    CarriesDevices: flag(),
    BurnRate: optional(fraction(0, 100), 0),
    BulletDamage: optional(fraction(0, 10), 1),
    BeamDamage: optional(fraction(0, 10), 1),
    GlanceAngle: optional(degrees(0, 90), 0),
    Door: flag(),
    Shield: flag(),
    OpensTo: optional(reference(names.materials)),
  });

const body = (names: Names) => ({
  ...buildable(names),
  Mass: kilograms(0, 100_000),
  Radius: metres(0.1, 5),
  Reactor: flag(),
  OnOre: flag(),
  WindPowered: flag(),
  MetalIncome: optional(rate, 0),
  EnergyIncome: optional(rate, 0),
  MetalCap: optional(stock, 0),
  EnergyCap: optional(stock, 0),
  Blast: optional(reference(names.projectiles)),
});

export const device = (names: Names) => luaTable(body(names));

export const weapon = (names: Names) =>
  luaTable({
    ...body(names),
    Projectile: reference(names.projectiles),
    ReloadSeconds: period,
    ShotMetal: optional(stock, 0),
    ShotEnergy: optional(stock, 0),
    Rounds: optional(wholeNumber(1, 600), 1),
    RoundSeconds: optional(wait, 0),
    MinAngle: elevation,
    MaxAngle: elevation,
    LaneLow: optional(elevation, 0),
    LaneHigh: optional(elevation, 15),
    Spread: optional(degrees(0, 45), 0),
    MinSpeed: optional(speed),
    MaxSpeed: optional(speed, 60),
    Recoil: optional(impulse, 0),
    InterceptRange: optional(metres(0, 200), 0),
    SentryRange: optional(metres(0, 200), 0),
  });

/** The fields of `Projectiles` that the behaviours' own modules declare. */
export const BEHAVIOUR_FIELDS = PROJECTILE_BEHAVIOURS.flatMap(({ fields }) => Object.entries(fields));

const NUMBER_TYPES = { seconds, metres, points, fraction, newtonSeconds, degreesPerSecond };
const behaviourSchemas: object = Object.fromEntries(
  BEHAVIOUR_FIELDS.map(([field, spec]) => [
    field,
    spec.unit === 'flag' ? flag() : optional(NUMBER_TYPES[spec.unit](0, spec.max), 0),
  ]),
);

export const projectile = (names: Names) =>
  luaTable({
    ...pictured(names),
    Flight: optional(oneOf(['ballistic', 'guided', 'bullet', 'beam']), 'ballistic'),
    Range: optional(metres(1, MAX_SHOT_RANGE / METRE), 200),
    LifeSeconds: optional(seconds(SHORTEST_WAIT_SECONDS, 120), 30),
    Gravity: optional(fraction(0, 2), 1),
    Drag: optional(sharePerSecond(0, 30), 0),
    Damage: optional(damage, 0),
    HitPoints: optional(damage, 0),
    Radius: optional(metres(0, 5), 0.15),
    ...behaviourSchemas,
  });

/** The schema of the globals that mod.lua sets. */
export const modManifestSchema = luaTable({
  Name: v.optional(name),
  Description: v.optional(text(500), ''),
  Priority: v.optional(number(-1_000_000, 1_000_000), 5),
});
