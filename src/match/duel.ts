import type { ConfirmedTickHandler } from '../../net';
import { Bot, type BotOptions, type BotLevel } from '../bot';
import { formatHash, TICKS_PER_SECOND, type Ticks } from '../fixed';
import {
  createWorld,
  DEFAULT_MATCH_OPTIONS,
  hashSnapshot,
  matchResultOf,
  ALL_PLAYERS,
  snapshotWorld,
} from '../sim';
import { Snapshot, step, winnerName } from '../sim';
import type { EventSink, LossCause, MatchOptions, Rules } from '../sim';
import { encodeCommands } from './command-codec';

export const MAX_DUEL_MINUTES = 20;
export const MAX_DUEL_TICKS: Ticks = MAX_DUEL_MINUTES * 60 * TICKS_PER_SECOND;

const FIELD_EVENTS = ['outpost-taken', 'charge-planted', 'charge-defused', 'mounted', 'sapper-lost'] as const;
export type FieldEventKind = (typeof FIELD_EVENTS)[number];

/** The result of a match between two computer players. */
export interface DuelResult {
  readonly seed: number;
  /** The winning team. Null for a draw, and for a match that reached the time cap. */
  readonly winner: 'left' | 'right' | null;
  readonly ticks: Ticks;
  readonly hash: string;
  /** How the loser lost; null if the match reached the time cap. */
  readonly cause: LossCause | null;
  readonly firstShotTick: Ticks | null;
  /** For each gun, by SaveName: how many both forts bought (starting guns do not count), and the rounds fired. */
  readonly weapons: Record<string, { built: number; fired: number }>;
  /** How often each kind of field event happened, for both players together. */
  readonly field: Record<FieldEventKind, number>;
}

interface DuelSettings {
  readonly capTicks?: Ticks;
  readonly onTick?: ConfirmedTickHandler<Snapshot>;
  readonly botOptions?: readonly [BotOptions, BotOptions];
}

export function botDuelMatchOptions(seed: number): MatchOptions {
  return { ...DEFAULT_MATCH_OPTIONS, seed };
}

/** Plays the computer against itself. The rules, levels and seed decide every tick. */
export function playBotDuel(
  rules: Rules,
  levels: readonly [BotLevel, BotLevel],
  seed: number,
  { capTicks = MAX_DUEL_TICKS, onTick, botOptions }: DuelSettings = {},
): DuelResult {
  const world = createWorld(rules, botDuelMatchOptions(seed));
  const snapshot = new Snapshot();
  const [left, right] = ALL_PLAYERS.map(
    (player) => new Bot(rules, player, levels[player], seed, botOptions?.[player]),
  );
  const uses = rules.devices.map(() => ({ built: 0, fired: 0 }));
  const field = Object.fromEntries(FIELD_EVENTS.map((kind) => [kind, 0])) as DuelResult['field'];
  let firstShotTick: Ticks | null = null;
  const count: EventSink = (event) => {
    if (event.kind === 'carried-out' && event.command.kind === 'mount') uses[event.command.device].built++;
    if (event.kind in field) field[event.kind as FieldEventKind]++;
    if (event.kind !== 'fired') return;
    uses[event.device].fired++;
    firstShotTick ??= world.tick;
  };
  while (!matchResultOf(world) && world.tick < capTicks) {
    const commands = [left.think(world), right.think(world)] as const;
    step(world, rules, commands, count);
    if (!onTick) continue;
    snapshotWorld(world, snapshot);
    const [leftInput, rightInput] = commands.map(encodeCommands);
    onTick(world.tick, snapshot, [leftInput, rightInput], hashSnapshot(snapshot));
  }

  const { winner = null, cause = null } = matchResultOf(world) ?? {};
  return {
    seed,
    winner: winnerName(winner),
    ticks: world.tick,
    hash: formatHash(hashSnapshot(snapshotWorld(world))),
    cause,
    firstShotTick,
    weapons: Object.fromEntries(
      rules.devices.flatMap(({ weapon, saveName }, kind) => (weapon ? [[saveName, uses[kind]]] : [])),
    ),
    field,
  };
}
