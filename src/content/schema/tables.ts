// The fields of each Lua table, with their limits and defaults. ../reference says what they mean.
import * as v from 'valibot';
import { METRE } from '../../fixed';
import { MAX_SHOT_RANGE, MAX_STRUT_LENGTH, PROJECTILE_BEHAVIOURS } from '../../sim';
import {
  convertingSchema,
  optionalBooleanSchema,
  listSchema,
  luaTableSchema,
  MAX_LUA_LIST_ENTRIES,
} from './values';
import {
  contentNameSchema,
  numberSchema,
  oneOfSchema,
  nameToIndexSchema,
  SCHEMA_BY_UNIT,
  textSchema,
} from './values';
import { wholeNumberSchema } from './values';

/** The SaveNames that a field may refer to, in the order of their lists. */
export interface SaveNamesByTable {
  readonly materials: readonly string[];
  readonly devices: readonly string[];
  readonly projectiles: readonly string[];
  readonly pictures: readonly string[];
}

/** A strut's greatest rest length: a metre short of where any strut snaps, to leave it room to stretch. */
export const MAX_STRUT_METRES = MAX_STRUT_LENGTH / METRE - 1;
const MIN_PERIOD_SECONDS = 0.02;
const HOUR_SECONDS = 3600;

const { optional } = v;
const { damping, degrees, fraction, gravity, kilograms, metres, metresPerSecond } = SCHEMA_BY_UNIT;
const { newtonSeconds, points, pointsPerSecond, seconds, sharePerSecond, stiffness } = SCHEMA_BY_UNIT;
const stock = points(0, 1_000_000);
const rate = pointsPerSecond(0, 100_000);
const damage = points(0, 100_000);
const wait = seconds(0, HOUR_SECONDS);
const period = seconds(MIN_PERIOD_SECONDS, HOUR_SECONDS);
const part = fraction(0, 1);
const strutLength = metres(0.05, MAX_STRUT_METRES);
const elevation = degrees(-90, 180);
const speed = metresPerSecond(1, 500);

const physics = luaTableSchema({
  Gravity: gravity(0, 100),
  AirDrag: sharePerSecond(0, 30),
  MinimumMass: kilograms(0.001, 10_000),
  GraceSeconds: seconds(0, 24 * HOUR_SECONDS),
});

const constants = (names: SaveNamesByTable) =>
  luaTableSchema({
    StartMetal: stock,
    StartEnergy: stock,
    MetalCap: stock,
    EnergyCap: stock,
    SnapDistance: metres(0.01, 1),
    MinJointAngle: degrees(5, 60),
    DiagonalMaterial: nameToIndexSchema(names.materials),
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

const COLOUR_EXPECTED = 'a colour such as "#c98f4e"';
const hexColour = v.pipe(v.string(COLOUR_EXPECTED), v.regex(/^#[\da-f]{6}$/i, COLOUR_EXPECTED));
const colour = convertingSchema(hexColour, (hex) => Number.parseInt(hex.slice(1), 16));

/** The fields that every entry of every list has. */
export const commonLuaEntrySchemas = {
  SaveName: contentNameSchema,
  Name: optional(contentNameSchema),
  Colour: optional(colour, '#a0a0a0'),
};

/** Gives an entry with no `name` one made from its SaveName: "machine-gun" becomes "Machine gun". */
export function withDefaultDisplayName<Entry extends { saveName: string; name?: string }>(given: Entry) {
  const fallback = given.saveName[0].toUpperCase() + given.saveName.slice(1).replace(/[-_]/g, ' ');
  return { ...given, name: given.name ?? fallback };
}

const pictured = (names: SaveNamesByTable) => ({
  ...commonLuaEntrySchemas,
  Picture: optional(nameToIndexSchema(names.pictures, 'the name of a PNG in the folder pictures')),
});

const buildable = (names: SaveNamesByTable) => ({
  ...pictured(names),
  Description: optional(textSchema(200), ''),
  HitPoints: points(1, 1_000_000),
  Metal: optional(points(0, 100_000), 0),
  Energy: optional(points(0, 100_000), 0),
  BuildSeconds: optional(wait, 2),
  Requires: optional(nameToIndexSchema(names.devices)),
  Upkeep: optional(rate, 0),
});

const material = (names: SaveNamesByTable) =>
  luaTableSchema({
    ...buildable(names),
    Stiffness: stiffness(100, 2_000_000),
    Damping: damping(0, 30_000),
    Mass: kilograms(0, 10_000),
    MaxCompression: optional(part, 0),
    MaxExpansion: fraction(1, 100),
    MinLength: optional(strutLength, 0.375),
    MaxLength: strutLength,
    MaxLinkLength: optional(metres(0, MAX_STRUT_METRES), 0),
    AngleLimit: optional(degrees(1, 360), 30),
    TensionOnly: optionalBooleanSchema(),
    Foreground: optionalBooleanSchema(true),
    CarriesDevices: optionalBooleanSchema(),
    BurnRate: optional(fraction(0, 100), 0),
    BulletDamage: optional(fraction(0, 10), 1),
    BeamDamage: optional(fraction(0, 10), 1),
    GlanceAngle: optional(degrees(0, 90), 0),
    Door: optionalBooleanSchema(),
    Shield: optionalBooleanSchema(),
    OpensTo: optional(nameToIndexSchema(names.materials)),
  });

const deviceFields = (names: SaveNamesByTable) => ({
  ...buildable(names),
  Mass: kilograms(0, 100_000),
  Radius: metres(0.1, 5),
  Reactor: optionalBooleanSchema(),
  OnOre: optionalBooleanSchema(),
  WindPowered: optionalBooleanSchema(),
  MetalIncome: optional(rate, 0),
  EnergyIncome: optional(rate, 0),
  MetalCap: optional(stock, 0),
  EnergyCap: optional(stock, 0),
  Blast: optional(nameToIndexSchema(names.projectiles)),
});

const weapon = (names: SaveNamesByTable) =>
  luaTableSchema({
    ...deviceFields(names),
    Projectile: nameToIndexSchema(names.projectiles),
    ReloadSeconds: period,
    ShotMetal: optional(stock, 0),
    ShotEnergy: optional(stock, 0),
    Rounds: optional(wholeNumberSchema(1, 600), 1),
    RoundSeconds: optional(wait, 0),
    MinAngle: elevation,
    MaxAngle: elevation,
    LaneLow: optional(elevation, 0),
    LaneHigh: optional(elevation, 15),
    Spread: optional(degrees(0, 45), 0),
    MinSpeed: optional(speed),
    MaxSpeed: optional(speed, 60),
    Recoil: optional(newtonSeconds(0, 100_000), 0),
    InterceptRange: optional(metres(0, 200), 0),
    SentryRange: optional(metres(0, 200), 0),
  });

/** The fields of `Projectiles` that the behaviours' own modules declare. */
export const PROJECTILE_BEHAVIOUR_FIELDS = PROJECTILE_BEHAVIOURS.flatMap(({ fields }) =>
  Object.entries(fields),
);

const behaviourSchemas: object = Object.fromEntries(
  PROJECTILE_BEHAVIOUR_FIELDS.map(([field, spec]) => [
    field,
    spec.unit === 'flag' ? optionalBooleanSchema() : optional(SCHEMA_BY_UNIT[spec.unit](0, spec.max), 0),
  ]),
);

const projectile = (names: SaveNamesByTable) =>
  luaTableSchema({
    ...pictured(names),
    Flight: optional(oneOfSchema(['ballistic', 'guided', 'bullet', 'beam']), 'ballistic'),
    Range: optional(metres(1, MAX_SHOT_RANGE / METRE), 200),
    LifeSeconds: optional(seconds(MIN_PERIOD_SECONDS, 120), 30),
    Gravity: optional(fraction(0, 2), 1),
    Drag: optional(sharePerSecond(0, 30), 0),
    Damage: optional(damage, 0),
    HitPoints: optional(damage, 0),
    Radius: optional(metres(0, 5), 0.15),
    ...behaviourSchemas,
  });

/** The schemas of the Lua tables for forts and their weapons, by each table's name. */
export const fortTableSchemas = (names: SaveNamesByTable) => ({
  Physics: physics,
  Rules: constants(names),
  Materials: listSchema(material(names), MAX_LUA_LIST_ENTRIES),
  Devices: listSchema(luaTableSchema(deviceFields(names)), MAX_LUA_LIST_ENTRIES),
  Weapons: listSchema(weapon(names), MAX_LUA_LIST_ENTRIES),
  Projectiles: listSchema(projectile(names), MAX_LUA_LIST_ENTRIES),
});

/** The schema of the globals that mod.lua sets. */
export const modManifestSchema = luaTableSchema({
  Name: optional(contentNameSchema),
  Description: optional(textSchema(500), ''),
  Priority: optional(numberSchema(-1_000_000, 1_000_000), 5),
});
