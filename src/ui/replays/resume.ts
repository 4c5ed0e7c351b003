import { Recorder, type Replay } from '../../match/replay';
import type { App, OfflinePlay } from '../app';
import { randomSeed } from '../browser/seed';
import { explainReplayError } from './files';
import { offlineHeader, recordedPlay } from './recorded-play';
import { readRecording } from './store';
import type { Summary } from './summary';

/** Continues a replay from its end. A restart keeps its settings. Throws a ReplayError if its last state is damaged. */
export function createResumedPlay(replay: Replay, replacedId?: string): OfflinePlay {
  const { content, options, seats } = replay.header;
  const begin = () => new Recorder(offlineHeader(content, { ...options, seed: randomSeed() }, seats!));
  return recordedPlay(begin, new Recorder(replay.header, replay), replacedId);
}

/** The stored match that a resumed game replaces. A saved game is never replaced. */
export const idReplacedOnResume = ({ id, isSaved }: Summary) => (isSaved ? undefined : id);

export function resume(app: App, summary: Summary): Promise<void> {
  return app.playOffline('Raising the forts…', () =>
    explainReplayError('This game', async () =>
      createResumedPlay(await readRecording(summary.id), idReplacedOnResume(summary)),
    ),
  );
}
