import type { Point, Segment } from '../../fixed';
import type { EventSink } from '../events';
import type { DeviceIndex, MaterialIndex, Price } from '../rules';
import type { Id } from '../state/ids';
import type { SapperAction } from './command';

export type RefusalReason =
  | 'match-over'
  | 'unknown'
  | 'gone'
  | 'no-metal'
  | 'no-energy'
  | 'locked'
  | 'at-capacity'
  | 'starts-in-air'
  | 'outside-zone'
  | 'bad-ground'
  | 'underground'
  | 'too-short'
  | 'too-long'
  | 'too-narrow'
  | 'crosses-strut'
  | 'crosses-device'
  | 'already-built'
  | 'unstable'
  | 'falling'
  | 'on-fire'
  | 'cannot-extrude'
  | 'carries-device'
  | 'not-a-platform'
  | 'too-steep'
  | 'platform-too-short'
  | 'occupied'
  | 'no-room'
  | 'truce'
  | 'unfinished'
  | 'disabled'
  | 'reloading'
  | 'tilted'
  | 'no-painted-target'
  | 'own-fort-in-the-way'
  | 'undamaged'
  | 'under-repair'
  | 'reactor'
  | 'finished'
  | 'in-use'
  | 'sapper-dead'
  | 'nothing-in-reach'
  | 'charge-planted'
  | 'no-such-vehicle'
  | 'not-at-station'
  | 'place-taken'
  | 'riding'
  | 'hungry'
  | 'no-landing';

/** What a command would do. The simulation carries it out; the interface draws it as a ghost. */
export interface CommandPlan {
  readonly refusal?: RefusalReason;
  /** With the refusal 'locked', the device that would unlock it. */
  readonly requires?: DeviceIndex;
  /** Paid at once. Negative for a refund. */
  readonly price?: Price;
  /** Struts that would be built, or change their material. */
  readonly struts?: readonly { readonly line: Segment; readonly material: MaterialIndex }[];
  readonly device?: { readonly kind: DeviceIndex; readonly centre: Point; readonly strut: number };
  /** What a sapper would do, and where. */
  readonly sapperAction?: {
    readonly kind: Exclude<SapperAction, 'obvious'>;
    readonly at: Point;
    /** The prop or sapper that a pick would be swung at. */
    readonly quarry?: Id;
    /** A place in `rules.field.vehicles`. */
    readonly vehicle?: number;
    /** A horse will not go until it has been fed. */
    readonly isUrgent?: boolean;
  };
  /** `commandId` plus a ROLE names each thing that it makes. Only for a plan with no refusal. */
  readonly carryOut?: (commandId: Id, events: EventSink) => void;
}
