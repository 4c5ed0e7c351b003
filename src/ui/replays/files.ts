import { encodeReplay, REPLAY_EXTENSION, ReplayError, type Replay } from '../../match/replay';
import { downloadFile, fileNameTimestamp } from '../browser/files';
import { UserFacingError } from '../errors';

export const STORAGE_FAILED_TEXT = "This browser's storage is full or blocked.";

/** Runs `work`. If it fails to read a replay, rejects with a Notice whose subject is `what`. */
export async function withReplayErrorNotice<Value>(what: string, work: () => Value | Promise<Value>) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ReplayError)
      throw new UserFacingError(`${what} cannot be opened. ${error.playerMessage}.`);
    throw error instanceof DOMException
      ? new UserFacingError(`${what} cannot be read (${error.name}).`)
      : error;
  }
}

/** The file is named by the local time at which the match began. */
export function downloadReplay(replay: Replay): void {
  downloadFile(
    `match-${fileNameTimestamp(replay.header.startedAtMs)}${REPLAY_EXTENSION}`,
    encodeReplay(replay),
  );
}
