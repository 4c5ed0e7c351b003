import { Recorder, type Replay } from '../../match/replay';
import type { App, OfflinePlay } from '../app';
import { randomSeed } from '../browser/seed';
import { explaining } from './files';
import { offlineHeader, recordedPlay } from './recorded-play';
import { readRecording } from './store';
import type { Summary } from './summary';

/** A restart is a new match on the same terms. Throws a ReplayError if the last state is damaged. */
export function resumedPlay(replay: Replay, replacedId?: string): OfflinePlay {
  const { content, options, seats } = replay.header;
  const begin = () => new Recorder(offlineHeader(content, { ...options, seed: randomSeed() }, seats!));
  return recordedPlay(begin, { recorder: new Recorder(replay.header, replay), replacedId });
}

/** A saved game stays as it was saved; a match that was merely left is replaced by its sequel. */
export function replacedIdOf({ id, isSaved }: Summary): string | undefined {
  return isSaved ? undefined : id;
}

export function resume(app: App, summary: Summary): Promise<void> {
  return app.playOffline('Raising the forts…', () =>
    explaining('This game', async () => resumedPlay(await readRecording(summary.id), replacedIdOf(summary))),
  );
}
