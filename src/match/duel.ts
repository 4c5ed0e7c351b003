import type { ConfirmedTickHandler } from '../../net';
import { Bot, type Habits, type Level } from '../bot';
import { formatHash, TICKS_PER_SECOND, type Ticks } from '../fixed';
import {
  createWorld,
  DEFAULT_MATCH_OPTIONS,
  hashSnapshot,
  PLAYERS,
  matchResultOf,
  saveWorld,
  step,
  winnerName,
} from '../sim';
import { Snapshot, type LossCause, type EventSink, type MatchOptions, type Rules } from '../sim';
import { encodeCommands } from './command-codec';

export const DUEL_CAP_MINUTES = 20;
export const DUEL_CAP_TICKS: Ticks = DUEL_CAP_MINUTES * 60 * TICKS_PER_SECOND;

const FIELD_TALLIES = [
  'outpost-taken',
  'charge-planted',
  'charge-defused',
  'mounted',
  'sapper-lost',
] as const;
export type FieldTally = (typeof FIELD_TALLIES)[number];

export interface Duel {
  readonly seed: number;
  /** Null for a draw, and for a match that reached the cap. */
  readonly winner: 'left' | 'right' | null;
  readonly ticks: Ticks;
  readonly hash: string;
  /** How the loser lost; null at the cap. */
  readonly cause: LossCause | null;
  readonly firstShotTick: Ticks | null;
  /** By SaveName, both sides together: guns bought, the starting ones apart, and rounds fired. */
  readonly weapons: Record<string, { built: number; fired: number }>;
  /** How often each of these happened, to both sides together. */
  readonly field: Record<FieldTally, number>;
}

interface DuelSettings {
  readonly capTicks?: Ticks;
  readonly onTick?: ConfirmedTickHandler<Snapshot>;
  readonly habits?: readonly [Habits, Habits];
}

export function duelOptions(seed: number): MatchOptions {
  return { ...DEFAULT_MATCH_OPTIONS, seed };
}

/** Plays the computer against itself. The rules, levels and seed decide every tick. */
export function playDuel(
  rules: Rules,
  levels: readonly [Level, Level],
  seed: number,
  { capTicks = DUEL_CAP_TICKS, onTick, habits = [{}, {}] }: DuelSettings = {},
): Duel {
  const world = createWorld(rules, duelOptions(seed));
  const snapshot = new Snapshot();
  const [left, right] = PLAYERS.map((player) => new Bot(rules, player, levels[player], seed, habits[player]));
  const uses = rules.devices.map(() => ({ built: 0, fired: 0 }));
  const field = Object.fromEntries(FIELD_TALLIES.map((kind) => [kind, 0])) as Duel['field'];
  let firstShotTick: Ticks | null = null;
  const count: EventSink = (event) => {
    if (event.kind === 'carried-out' && event.command.kind === 'mount') uses[event.command.device].built++;
    if (event.kind in field) field[event.kind as FieldTally]++;
    if (event.kind !== 'fired') return;
    uses[event.device].fired++;
    firstShotTick ??= world.tick;
  };
  while (!matchResultOf(world) && world.tick < capTicks) {
    const commands = [left.think(world), right.think(world)] as const;
    step(world, rules, commands, count);
    if (!onTick) continue;
    saveWorld(world, snapshot);
    onTick(
      world.tick,
      snapshot,
      [encodeCommands(commands[0]), encodeCommands(commands[1])],
      hashSnapshot(snapshot),
    );
  }

  const { winner = null, cause = null } = matchResultOf(world) ?? {};
  return {
    seed,
    winner: winnerName(winner),
    ticks: world.tick,
    hash: formatHash(hashSnapshot(saveWorld(world))),
    cause,
    firstShotTick,
    weapons: Object.fromEntries(
      rules.devices.flatMap(({ weapon, saveName }, kind) => (weapon ? [[saveName, uses[kind]]] : [])),
    ),
    field,
  };
}
