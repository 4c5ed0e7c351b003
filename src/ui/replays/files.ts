import { encodeReplay, FILE_EXTENSION, ReplayError, type Replay } from '../../match/replay';
import { download, stampOf } from '../browser/files';
import { Notice } from '../notice';

export const STORAGE_FAILED_TEXT = "This browser's storage is full or blocked.";

/** Runs `work`. If it fails to read a replay, rejects with a Notice whose subject is `what`. */
export async function explainReplayError<Value>(what: string, work: () => Value | Promise<Value>) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ReplayError) throw new Notice(`${what} cannot be opened. ${error.plainWords}.`);
    throw error instanceof DOMException ? new Notice(`${what} cannot be read (${error.name}).`) : error;
  }
}

/** The file is named by the local time at which the match began. */
export function downloadReplay(replay: Replay): void {
  download(`match-${stampOf(replay.header.startedAtMs)}${FILE_EXTENSION}`, encodeReplay(replay));
}
