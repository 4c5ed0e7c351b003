import { encodeReplay, FILE_EXTENSION, ReplayError, type Replay } from '../../match/replay';
import { download, stampOf } from '../browser/files';
import { Notice } from '../notice';

export const STORAGE_FAILED = "This browser's storage is full or blocked.";

/** Runs `work`, and turns a refusal into a Notice about `what`. */
export async function explaining<Value>(what: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ReplayError) throw new Notice(`${what} cannot be opened. ${error.plainWords}.`);
    throw error instanceof DOMException ? new Notice(`${what} cannot be read (${error.name}).`) : error;
  }
}

/** Named by the local time that the match began. */
export function downloadReplay(replay: Replay): void {
  download(`match-${stampOf(replay.header.startedAtMs)}${FILE_EXTENSION}`, encodeReplay(replay));
}
