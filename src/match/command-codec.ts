// A command on the wire is its kind's place in COMMAND_KINDS, then each of its fields as an int32.
import { COMMAND_FIELDS, COMMAND_KINDS, type Command } from '../sim';

const FIELD_BYTES = 4;

export function encodeCommand(command: Command): Uint8Array {
  const fields: readonly string[] = COMMAND_FIELDS[command.kind];
  const values = command as unknown as Record<string, number>;
  const view = new DataView(new ArrayBuffer(1 + fields.length * FIELD_BYTES));
  view.setUint8(0, COMMAND_KINDS.indexOf(command.kind));
  fields.forEach((field, at) => view.setInt32(1 + at * FIELD_BYTES, values[field]));
  return new Uint8Array(view.buffer);
}

/** Any bytes decode: reading stops at the first thing that is no whole command, the same on both sides. */
export function decodeCommands(input: Uint8Array): Command[] {
  const commands: Command[] = [];
  for (let at = 0; at < input.length;) {
    const kind = COMMAND_KINDS[input[at++]];
    if (kind === undefined || at + COMMAND_FIELDS[kind].length * FIELD_BYTES > input.length) break;
    const view = new DataView(input.buffer, input.byteOffset);
    const command: Record<string, unknown> = { kind };
    for (const field of COMMAND_FIELDS[kind]) {
      command[field] = view.getInt32(at);
      at += FIELD_BYTES;
    }
    commands.push(command as Command);
  }
  return commands;
}
