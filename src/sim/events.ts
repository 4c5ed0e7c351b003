import type { Angle, Point, Segment } from '../fixed';
import type { Command } from './commands/command';
import type { RefusalReason } from './commands/plan';
import type { FieldEvent } from './field/events';
import type { Player, Team } from './owners';
import type { DeviceIndex, MaterialIndex, ProjectileIndex } from './rules';
import type { Id } from './state/ids';

/** Why a piece went, or why a side lost. The state stores a position in this list. */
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
export type SimEvent = { readonly id: Id; readonly team: Team } & (
  | { readonly kind: 'carried-out'; readonly player: Player; readonly command: Command }
  | {
      readonly kind: 'refused';
      readonly player: Player;
      readonly command: Command;
      readonly refusal: RefusalReason;
    }
  | {
      readonly kind: 'strut-lost';
      readonly material: MaterialIndex;
      readonly cause: LossCause;
      readonly line: Segment;
    }
  | {
      readonly kind: 'device-lost';
      readonly device: DeviceIndex;
      readonly cause: LossCause;
      readonly at: Point;
    }
  | { readonly kind: 'ignited'; readonly at: Point }
  | {
      readonly kind: 'fired';
      readonly device: DeviceIndex;
      readonly gun: Id;
      readonly at: Point;
      readonly facing: number;
      readonly elevation: Angle;
    }
  /** One straight leg of a bullet or a beam; `struck` if it ends on something. */
  | {
      readonly kind: 'traced';
      readonly projectile: ProjectileIndex;
      readonly gun: Id;
      readonly line: Segment;
      readonly struck: boolean;
    }
  | { readonly kind: 'burst'; readonly projectile: ProjectileIndex; readonly at: Point }
  | { readonly kind: 'shot-down'; readonly projectile: ProjectileIndex; readonly at: Point }
  | FieldEvent
);

export type EventSink = (event: SimEvent) => void;

export const ignoreEvents: EventSink = () => {};
