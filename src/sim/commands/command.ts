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
  /** The piece may also be an enemy's charge, which is then defused. */
  repair: ['piece'],
  recycle: ['piece'],
  /** Takes back, for a full refund, all that is still unfinished of the command that made the piece. */
  undo: ['piece'],
  surrender: [],
  /** The sapper's keys, sent only when they change. `direction` is -1, 0 or 1 along x. */
  steer: ['direction', 'gallop'],
  send: ['x'],
  /** `deed` is a position in DEEDS. */
  act: ['deed'],
  /** Positions in the lists of vehicles, of the map's troughs or piers, and of that one's spots. */
  call: ['vehicle', 'station', 'spot'],
} as const;

/** What a sapper can do where it stands. The first is whichever of the others is the obvious one. */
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
