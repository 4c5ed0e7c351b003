import type { Point, Segment } from '../../fixed';
import type { EventSink } from '../events';
import type { Fort, Player } from '../owners';
import type { DeviceKindIndex, MaterialKindIndex, Price, Rules } from '../rules';
import type { Id } from '../state/ids';
import type { World } from '../state/world';
import type { CommandKind, CommandOf, RefusalReason, SapperAction } from './command';

/** What a command would do. The simulation carries the plan out, and the page draws it as a preview. */
export interface CommandPlan {
  readonly refusal?: RefusalReason;
  /** With the refusal 'locked', the device that would unlock it. */
  readonly requires?: DeviceKindIndex;
  /** The price, paid at once. Negative for a refund. */
  readonly price?: Price;
  /** Struts that would be built, or change their material. */
  readonly struts?: readonly { readonly line: Segment; readonly material: MaterialKindIndex }[];
  readonly device?: { readonly kind: DeviceKindIndex; readonly centre: Point; readonly strut: number };
  /** What a sapper would do, and where. */
  readonly sapperAction?: {
    readonly kind: Exclude<SapperAction, 'obvious'>;
    readonly at: Point;
    /** The prop or sapper that a pick would be swung at. */
    readonly targetId?: Id;
    /** A position in `rules.field.vehicles`. */
    readonly vehicle?: number;
    /** Whether the horse to be fed is too hungry to move. */
    readonly isUrgent?: boolean;
  };
  /** Makes the change; call it only with no refusal. Each new thing's id is `commandId` plus an ID_ROLE_OFFSETS. */
  readonly carryOut?: (commandId: Id, events: EventSink) => void;
}

/** Checks and prices one kind of command, and changes nothing. `owner` is the fort, or the player, that gave it. */
export type CommandPlanner<Kind extends CommandKind, Owner extends number = Fort> = (
  world: World,
  rules: Rules,
  owner: Owner,
  command: CommandOf<Kind>,
) => CommandPlan;

/** Plans one of a sapper's actions, or gives no plan where there is nothing in reach to do it to. */
export type SapperActionPlanner = (world: World, rules: Rules, player: Player) => CommandPlan | undefined;
