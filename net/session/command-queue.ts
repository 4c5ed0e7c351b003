import { ByteWriter } from '../bytes';
import { NO_INPUT } from '../game';
import { MAX_INPUT_BYTES, MAX_QUEUED_COMMANDS } from './limits';

/** One player's commands, waiting for a tick to carry them. */
export class CommandQueue {
  private readonly commands: Uint8Array[] = [];

  push(command: Uint8Array): boolean {
    if (command.length === 0 || command.length > MAX_INPUT_BYTES)
      throw new RangeError(`A command has 1 to ${MAX_INPUT_BYTES} bytes, not ${command.length}.`);
    if (this.commands.length >= MAX_QUEUED_COMMANDS) return false;
    this.commands.push(Uint8Array.from(command));
    return true;
  }

  /** Removes and returns one tick's input: the oldest commands, as many whole ones as fit. */
  takeInput(freeBytes = MAX_INPUT_BYTES): Uint8Array {
    const limitBytes = Math.min(freeBytes, MAX_INPUT_BYTES);
    let count = 0;
    let byteCount = 0;
    while (count < this.commands.length && byteCount + this.commands[count].length <= limitBytes)
      byteCount += this.commands[count++].length;
    if (count === 0) return NO_INPUT;
    const input = new ByteWriter(byteCount);
    for (const command of this.commands.splice(0, count)) input.bytes(command);
    return input.finish();
  }
}
