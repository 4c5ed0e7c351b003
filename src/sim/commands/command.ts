/**
 * Each command and its fields, all int32. The types below and the wire codec follow from this table.
 * Pieces are named by Id, never by row.
 */
export const COMMAND_FIELDS = {
  /** One strut. Each end is a joint, or with joint NO_ID a point. Along a strut, it replaces the material. */
  build: ['material', 'fromJoint', 'fromX', 'fromY', 'toJoint', 'toX', 'toY'],
  /** A braced box, by dragging a copy of a strut (dx, dy) away. */
  extrude: ['material', 'strut', 'dx', 'dy'],
  /** `site` is a strut's id or, for a device that stands on ore, a position in the map's list of deposits. */
  mount: ['device', 'site'],
  aim: ['gun', 'elevation', 'power'],
  /** One burst at the remembered aim. */
  fire: ['gun'],
  keepFiring: ['gun', 'on'],
  /** Repairs a piece. The piece may also be an enemy's charge, which is then defused. */
  repair: ['piece'],
  recycle: ['piece'],
  /** Takes back, for a full refund, all that is still unfinished of the command that made the piece. */
  undo: ['piece'],
  surrender: [],
  /** The sapper's keys, sent only when they change. `direction` is -1, 0 or 1 along x. */
  steer: ['direction', 'gallop'],
  send: ['x'],
  /** A sapper's action. `deed` is a position in SAPPER_ACTIONS. */
  act: ['deed'],
  /** Calls a vehicle. The fields are positions in the lists of vehicles, of troughs or piers, and of their spots. */
  call: ['vehicle', 'station', 'spot'],
} as const;

/** What a sapper can do where it stands. 'obvious' picks whichever of the others suits the place. */
export const SAPPER_ACTIONS = ['obvious', 'pick', 'plant', 'mount', 'dismount', 'hire', 'feed'] as const;
export type SapperAction = (typeof SAPPER_ACTIONS)[number];

export type CommandKind = keyof typeof COMMAND_FIELDS;
export const COMMAND_KINDS = Object.keys(COMMAND_FIELDS) as CommandKind[];

export type CommandOf<Kind extends CommandKind> = { readonly kind: Kind } & {
  readonly [Field in (typeof COMMAND_FIELDS)[Kind][number]]: number;
};
export type Command = { [Kind in CommandKind]: CommandOf<Kind> }[CommandKind];

/** Each player's commands for one tick. */
export type TickCommands = readonly (readonly Command[])[];
export const NO_COMMANDS: TickCommands = [[], []];

/** Why a command was not carried out. */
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
