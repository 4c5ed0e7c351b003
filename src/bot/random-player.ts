import { SeededRandom, type Ticks } from '../fixed';
import { COMMAND_FIELDS, COMMAND_KINDS, NO_ID, NO_ROW, planCommand, Viewpoint } from '../sim';
import type { Command, CommandKind, Id, Player, Rules, World } from '../sim';
import { keepSapperBusy, turnOf, type Turn } from './random-field-moves';
import { pickRow, RANDOM_MOVES } from './random-moves';

const DECK = COMMAND_KINDS.flatMap((kind) => Array<CommandKind>(RANDOM_MOVES[kind].weight).fill(kind));

const SPOILT_PERCENT = 15;
const SURRENDER_PERCENT = 20;
/** How many commands of a kind it thinks up in search of a legal one. */
const TRIES = 12;

export const EXTREME_INT32S = [0, 1, -1, 0x7fffffff, -0x80000000, 0x40000000, -0x40000000];

export interface Temper {
  /** The chance of acting on a tick. */
  readonly busyPercent?: number;
  /** It never gives up before this tick. */
  readonly surrenderTick?: Ticks;
}

/** A seeded player for tests: it gives every kind of command, mostly legal, some spoilt on purpose. */
export class RandomPlayer {
  private readonly random: SeededRandom;
  /** Pieces that it once had, many of them gone since. */
  private readonly oldIds: Id[] = [NO_ID];

  constructor(
    private readonly rules: Rules,
    private readonly player: Player,
    seed: number,
    private readonly temper: Temper = {},
  ) {
    this.random = new SeededRandom(2 * seed + player);
  }

  /** Call once a tick. Only reads the world. */
  think(world: World): Command[] {
    const { rules, player, random } = this;
    const { busyPercent = 8, surrenderTick = Infinity } = this.temper;
    const turn = turnOf(new Viewpoint(world, rules, player), random);
    const commands = keepSapperBusy(turn);
    if (!random.chance(busyPercent)) return commands;
    // Commands of one tick are chosen on the same world, so they may well get in each other's way.
    do {
      const givesUp = world.tick >= surrenderTick && random.chance(SURRENDER_PERCENT);
      const command = this.choose(turn, givesUp ? 'surrender' : random.pick(DECK));
      if ('piece' in command) this.oldIds.push(command.piece);
      commands.push(random.chance(SPOILT_PERCENT) ? this.spoil(turn, command) : command);
    } while (random.chance(25));
    return commands;
  }

  private choose(turn: Turn, kind: CommandKind): Command {
    for (let tried = 1; ; tried++) {
      const command = RANDOM_MOVES[kind].make(turn);
      if (tried === TRIES || !planCommand(turn.world, this.rules, this.player, command).refusal)
        return command;
    }
  }

  /** The command with nonsense in one of its fields. */
  private spoil(turn: Turn, command: Command): Command {
    const { world, rules, random } = turn;
    const fields: readonly string[] = COMMAND_FIELDS[command.kind];
    if (fields.length === 0) return command;
    const table = random.pick([world.nodes, world.struts, world.devices]);
    const theirs = pickRow(turnOf(turn.enemy, random), table);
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
