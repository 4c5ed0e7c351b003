// What happened between two keyframes: each tick's commands, by name, and the hash that they led to.
import * as v from 'valibot';
import { MAX_INPUT_BYTES, NO_INPUT, type TickInputs } from '../../../net';
import { text, wholeNumber } from '../../content/schema/values';
import type { Hash } from '../../fixed';
import { COMMAND_FIELDS, PLAYERS, type Command, type CommandKind } from '../../sim';
import { decodeCommands, encodeCommand } from '../command-codec';
import { packBlock, unpackBlock } from './block';
import { KEYFRAME_TICKS, MAX_MOVES_BYTES } from './limits';
import { MIGRATIONS, migrationsSince, type StoredCommand } from './migrate';
import { ReplayError } from './replay-error';

export interface Move {
  readonly inputs: TickInputs;
  readonly hash: Hash;
}

export const NO_INPUTS: TickInputs = [NO_INPUT, NO_INPUT];

const Description = v.object({
  revision: wholeNumber(0, 0xffff),
  /** The move's place in the block, the side, and what it ordered. */
  commands: v.array(
    v.tuple([
      wholeNumber(0, KEYFRAME_TICKS),
      v.picklist(PLAYERS),
      v.objectWithRest({ kind: text(64) }, v.number()),
    ]),
  ),
});

export function encodeMoves(moves: readonly Move[]): Uint8Array {
  const commands = moves.flatMap(({ inputs }, at) =>
    PLAYERS.flatMap((player) => decodeCommands(inputs[player]).map((command) => [at, player, command])),
  );
  return packBlock(
    { revision: MIGRATIONS.length, commands },
    Int32Array.from(moves, ({ hash }) => hash),
  );
}

export function decodeMoves(bytes: Uint8Array, tickCount: number): Move[] {
  const { description, words: hashes } = unpackBlock(bytes, Description, MAX_MOVES_BYTES);
  if (hashes.length !== tickCount) throw new ReplayError('it has the wrong number of hashes');
  const migrations = migrationsSince(description.revision);
  const moves = Array.from(hashes, (hash) => ({
    inputs: [NO_INPUT, NO_INPUT] as [Uint8Array, Uint8Array],
    hash: hash >>> 0,
  }));
  for (const [at, player, fields] of description.commands) {
    const stored: StoredCommand = fields;
    for (const migration of migrations) migration.command?.(stored);
    const inputs = moves.at(at)?.inputs;
    // Twice the limit leaves room for fields that commands have gained since.
    if (!inputs || inputs[player].length > 2 * MAX_INPUT_BYTES)
      throw new ReplayError('it has too many commands');
    const command = toCommand(stored);
    if (command) inputs[player] = Uint8Array.of(...inputs[player], ...encodeCommand(command));
  }
  return moves;
}

function toCommand(stored: StoredCommand): Command | undefined {
  if (!Object.hasOwn(COMMAND_FIELDS, stored.kind)) return undefined;
  const fields: readonly string[] = COMMAND_FIELDS[stored.kind as CommandKind];
  const values = fields.map((field) => [field, Number(stored[field]) | 0]);
  return { kind: stored.kind, ...Object.fromEntries(values) } as Command;
}
