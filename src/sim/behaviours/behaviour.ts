// A behaviour is one thing that a projectile can do, such as splash or start fires. Its module holds its Lua
// fields and its effect. CONTRIBUTING.md shows how to add one.
import type { Amount, Angle, Distance, Fraction, Impulse, Point, Segment, Ticks } from '../../fixed';
import type { DamageSource, Shot } from '../combat/shot';
import type { EventSink, Projectile, Rules, World } from '../model';
import type { RaycastHit } from '../space/raycast';

/** The units that a modder may write a field in, and the type that the simulation then holds. */
interface FieldUnits {
  seconds: Ticks;
  metres: Distance;
  points: Amount;
  fraction: Fraction;
  newtonSeconds: Impulse;
  degreesPerSecond: Angle;
  flag: boolean;
}

/** A field of Lua's `Projectiles`. It runs from 0 to `max`, and is 0 or false unless a modder sets it. */
export type BehaviourField = {
  /** The field's description in the modding reference. */
  readonly meaning: string;
  /** Another field, without which this one does nothing. */
  readonly needs?: string;
} & ({ readonly unit: 'flag' } | { readonly unit: Exclude<keyof FieldUnits, 'flag'>; readonly max: number });

/** The simulation's name for a Lua field: `SplashRadius` is `splashRadius`, and `EmpSeconds` is `empTicks`. */
export type SimNameOfLuaField<LuaName> = LuaName extends `${infer Stem}Seconds`
  ? `${Uncapitalize<Stem>}Ticks`
  : Uncapitalize<LuaName & string>;

/** What a behaviour's fields add to `Projectile`. */
export type BehaviourValues<Fields extends Record<string, BehaviourField>> = {
  readonly [Name in keyof Fields as SimNameOfLuaField<Name>]: FieldUnits[Fields[Name]['unit']];
};

/** What an explosion reaches. A strength is ONE at its centre, and falls linearly to 0 at its edge. */
export interface PiecesInBlast {
  readonly struts: readonly { readonly row: number; readonly strength: Fraction }[];
  readonly devices: PiecesInBlast['struts'];
  strengthAt(distance: Distance): Fraction;
}

/** A shot that has met something, or an explosion with no shot, such as a destroyed device's. */
export interface ImpactContext {
  readonly world: World;
  readonly rules: Rules;
  readonly events: EventSink;
  readonly source: DamageSource;
  readonly projectile: Projectile;
  readonly at: Point;
  readonly hit?: RaycastHit;
  /** What the explosion reaches. Set once the shot has exploded, which needs a SplashRadius. */
  readonly blast?: PiecesInBlast;
}

/** One thing that a projectile can do. The hooks are called in this order, and only if `isOn` is true. */
export interface ProjectileBehaviour {
  readonly fields: Readonly<Record<string, BehaviourField>>;
  isOn(projectile: Projectile): boolean;
  /** Changes a shot's velocity before each tick of flight. Aiming lines and the computer player call it too. */
  steer?(shot: Shot, projectile: Projectile): void;
  /** Finds a target on a shot's path, besides solid things. Every shot has moved by then. */
  sense?(world: World, rules: Rules, source: DamageSource, path: Segment): RaycastHit | undefined;
  /** Called for the first thing that a shot meets, which the shot may yet bounce off. */
  onContact?(impact: ImpactContext, hit: RaycastHit): void;
  onBlast?(impact: ImpactContext, blast: PiecesInBlast): void;
  /** Called after the direct hit and the blast have both done their damage. */
  afterImpact?(impact: ImpactContext): void;
}
