import type { Amount, Angle, Point, Segment } from '../fixed';
import type { Command, RefusalReason } from './commands/command';
import type { Player, Team } from './owners';
import type { DeviceKindIndex, MaterialKindIndex, ProjectileKindIndex } from './rules';
import type { Id } from './state/ids';

export type SapperEventKind = 'sapper-struck' | 'sapper-lost' | 'sapper-returned' | 'nudged' | 'too-deep';
export type VehicleEventKind =
  | 'called'
  | 'mounted'
  | 'dismounted'
  | 'no-landing'
  | 'smashed'
  | 'swell'
  | 'hungry'
  | 'fed'
  | 'vehicle-lost';

/** An event of the field. `team` owns the sapper, shot, vehicle or charge; for an outpost, it took or lost it. */
export type FieldEvent = Readonly<
  { at: Point } & (
    | { kind: 'chipped'; prop: number; hitsLeft: number; metal: Amount }
    | { kind: SapperEventKind }
    | { kind: 'outpost-taken' | 'outpost-lost' }
    | { kind: 'charge-planted' | 'charge-defused' }
    /** `vehicle` is a position in `rules.field.vehicles`. */
    | { kind: VehicleEventKind; vehicle: number }
  )
>;

/** Why a piece was destroyed, or why a team lost. The state stores a position in this list. */
export const LOSS_CAUSES = [
  'shot',
  'burnt',
  'fallen',
  'cut-off',
  'snapped',
  'bent',
  'recycled',
  'surrender',
  'time',
] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

/**
 * Something worth showing. `id` names the command, piece, shot or body that it happened to, and no rollback
 * shifts it. A rerun tick emits the event again, perhaps a little earlier or later, and the view plays it once.
 */
export type SimEvent = Readonly<
  { id: Id; team: Team } & (
    | { kind: 'carried-out'; player: Player; command: Command }
    | { kind: 'refused'; player: Player; command: Command; refusal: RefusalReason }
    | { kind: 'strut-lost'; material: MaterialKindIndex; cause: LossCause; line: Segment }
    | { kind: 'device-lost'; device: DeviceKindIndex; cause: LossCause; at: Point }
    | { kind: 'ignited'; at: Point }
    | { kind: 'fired'; device: DeviceKindIndex; gun: Id; at: Point; facing: number; elevation: Angle }
    /** One straight leg of a bullet or a beam; `struck` if it ends on something. */
    | { kind: 'traced'; projectile: ProjectileKindIndex; gun: Id; line: Segment; struck: boolean }
    | { kind: 'burst'; projectile: ProjectileKindIndex; at: Point }
    | { kind: 'shot-down'; projectile: ProjectileKindIndex; at: Point }
    | FieldEvent
  )
>;

export type EventSink = (event: SimEvent) => void;

export const ignoreEvents: EventSink = () => {};
