import { SeededRandom, type Ticks } from '../fixed';
import { COMMAND_FIELDS, COMMAND_KINDS, NO_ID, NO_ROW, planCommand, Viewpoint } from '../sim';
import type { Command, CommandKind, Id, Player, Rules, World } from '../sim';
import { pickOwnedRow, RANDOM_COMMANDS, randomSapperCommands, makeRandomViewpoint } from './random-commands';
import type { ViewpointWithRandom } from './random-commands';

const WEIGHTED_KINDS = COMMAND_KINDS.flatMap((kind) =>
  Array<CommandKind>(RANDOM_COMMANDS[kind].weight).fill(kind),
);

const CORRUPTED_PERCENT = 15;
const SURRENDER_PERCENT = 20;
/** How many random commands of a kind are tried in search of a legal one. */
const MAX_TRIES = 12;

export const EXTREME_INT32S = [0, 1, -1, 0x7fffffff, -0x80000000, 0x40000000, -0x40000000];

interface RandomPlayerOptions {
  /** The chance of giving commands on a tick. */
  readonly busyPercent?: number;
  /** The player never surrenders before this tick. */
  readonly surrenderTick?: Ticks;
}

/** A seeded player for tests. It gives every kind of command: most are legal, and some are corrupted on purpose. */
export class RandomPlayer {
  private readonly random: SeededRandom;
  /** The ids of pieces named in earlier commands. Many of those pieces no longer exist. */
  private readonly oldIds: Id[] = [NO_ID];

  constructor(
    private readonly rules: Rules,
    private readonly player: Player,
    seed: number,
    private readonly options: RandomPlayerOptions = {},
  ) {
    this.random = new SeededRandom(2 * seed + player);
  }

  /** Returns this tick's commands, without changing the world. Call once a tick. */
  think(world: World): Command[] {
    const { rules, player, random } = this;
    const { busyPercent = 8, surrenderTick = Infinity } = this.options;
    const view = makeRandomViewpoint(new Viewpoint(world, rules, player), random);
    const commands = randomSapperCommands(view);
    if (!random.chance(busyPercent)) return commands;
    // The commands of one tick are all chosen from the same state, so they may conflict.
    do {
      const givesUp = world.tick >= surrenderTick && random.chance(SURRENDER_PERCENT);
      const command = this.choose(view, givesUp ? 'surrender' : random.pick(WEIGHTED_KINDS));
      if ('piece' in command) this.oldIds.push(command.piece);
      commands.push(random.chance(CORRUPTED_PERCENT) ? this.corrupt(view, command) : command);
    } while (random.chance(25));
    return commands;
  }

  private choose(view: ViewpointWithRandom, kind: CommandKind): Command {
    for (let tried = 1; ; tried++) {
      const command = RANDOM_COMMANDS[kind].make(view);
      if (tried === MAX_TRIES || !planCommand(view.world, this.rules, this.player, command).refusal)
        return command;
    }
  }

  /** The command with nonsense in one of its fields. */
  private corrupt(view: ViewpointWithRandom, command: Command): Command {
    const { world, rules, random } = view;
    const fields: readonly string[] = COMMAND_FIELDS[command.kind];
    if (fields.length === 0) return command;
    const table = random.pick([world.nodes, world.struts, world.devices]);
    const theirs = pickOwnedRow(makeRandomViewpoint(view.enemy, random), table);
    const nonsense = random.pick([
      theirs === NO_ROW ? NO_ID : table.id[theirs],
      random.pick(this.oldIds),
      random.pick([rules.materials, rules.devices, rules.map.ore]).length,
      random.pick(EXTREME_INT32S),
      random.between(-0x80000000, 0x7fffffff),
    ]);
    return { ...command, [random.pick(fields)]: nonsense };
  }
}
