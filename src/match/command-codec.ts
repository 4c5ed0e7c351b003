// A command on the wire is its kind's place in COMMAND_KINDS, then each of its int32 fields as a zigzag varint:
// seven bits to a byte, low bits first, so that the small values of most fields take one or two.
import { COMMAND_FIELDS, COMMAND_KINDS, type Command } from '../sim';

const MORE_BYTES = 0x80;
const MAX_ZIGZAG = 0xffff_ffff;

export function encodeCommand(command: Command): Uint8Array {
  const values = command as unknown as Record<string, number>;
  const bytes = [COMMAND_KINDS.indexOf(command.kind)];
  for (const field of COMMAND_FIELDS[command.kind]) {
    let rest = ((values[field] << 1) ^ (values[field] >> 31)) >>> 0;
    for (; rest >= MORE_BYTES; rest >>>= 7) bytes.push((rest % MORE_BYTES) + MORE_BYTES);
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

export function encodeCommands(commands: readonly Command[]): Uint8Array {
  return Uint8Array.from(commands.flatMap((command) => [...encodeCommand(command)]));
}

/** Decodes an input. Any bytes are accepted: reading stops at the first malformed command, alike on both peers. */
export function decodeCommands(input: Uint8Array): Command[] {
  const commands: Command[] = [];
  let at = 0;

  /** Reads one varint. Returns undefined for anything that `encodeCommand` would not write. */
  function readField(): number | undefined {
    let zigzag = 0;
    for (let weight = 1; at < input.length && weight <= MAX_ZIGZAG; weight *= MORE_BYTES) {
      const byte = input[at++];
      zigzag += (byte % MORE_BYTES) * weight;
      if (byte >= MORE_BYTES) continue;
      const isPadded = byte === 0 && weight > 1;
      return isPadded || zigzag > MAX_ZIGZAG ? undefined : (zigzag >>> 1) ^ -(zigzag & 1);
    }
    return undefined;
  }

  while (at < input.length) {
    const kind = COMMAND_KINDS[input[at++]];
    if (kind === undefined) break;
    const command: Record<string, unknown> = { kind };
    for (const field of COMMAND_FIELDS[kind]) {
      command[field] = readField();
      if (command[field] === undefined) return commands;
    }
    commands.push(command as Command);
  }
  return commands;
}
