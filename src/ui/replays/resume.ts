import { Recorder, type Replay } from '../../match/replay';
import type { App } from '../app';
import type { OfflinePlay } from '../offline-play';
import { explaining } from './files';
import { recordedPlay } from './recorded-play';
import { readRecording } from './store';
import type { Summary } from './summary';

/** Throws a ReplayError if the last state is damaged. */
export function resumedPlay(replay: Replay, replacedId?: string): OfflinePlay {
  const begin = () => new Recorder(replay.header, replay);
  begin();
  return recordedPlay(begin, replacedId);
}

/** A saved game stays as it was saved; a match that was merely left is replaced by its sequel. */
export function resume(app: App, { id, isSaved }: Summary): Promise<void> {
  return app.playOffline('Raising the forts…', () =>
    explaining('This game', async () => resumedPlay(await readRecording(id), isSaved ? undefined : id)),
  );
}
