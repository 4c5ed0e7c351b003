import { decodeReplay, refuseOversizedFile, type Replay } from '../../match/replay';
import { formatCount } from '../../match/format-count';
import type { App, OfflinePlay } from '../app';
import { askToPersist } from '../browser/persistence';
import { describeError } from '../notice';
import { explaining } from './files';
import { addRecording } from './store';
import { viewerOf } from './viewer';

function readFile(file: File): Promise<{ replay: Replay; viewer: OfflinePlay }> {
  return explaining(file.name, async () => {
    refuseOversizedFile(file.size);
    const replay = decodeReplay(new Uint8Array(await file.arrayBuffer()));
    return { replay, viewer: viewerOf(replay) };
  });
}

/** One good file is watched, and several join the saved games. A bad one is named, and holds up no other. */
export async function openFiles(app: App, files: readonly File[]): Promise<void> {
  const { home } = app;
  const readings = await Promise.allSettled(files.map(readFile));
  if (app.location !== home) return;
  const good = readings.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  const lines = readings.flatMap((each) => (each.status === 'rejected' ? [describeError(each.reason)] : []));
  if (good.length === 1) await app.playOffline('Loading the replay…', async () => good[0].viewer);
  else if (good.length > 1) lines.unshift(await keepAll(good.map(({ replay }) => replay)));
  if (lines.length > 0) app.say(lines.join('\n'));
}

/** Returns what to tell the player. */
async function keepAll(replays: readonly Replay[]): Promise<string> {
  let addedCount = 0;
  const added = () => `Added ${formatCount(addedCount, 'file')} to Saved games.`;
  try {
    for (const replay of replays) {
      // oxlint-disable-next-line no-await-in-loop -- each is compared with those before it
      if (await addRecording(replay, { isSaved: true, writtenAtMs: Date.now() })) addedCount++;
    }
  } catch (error) {
    return `${added()} ${describeError(error)}`;
  }
  askToPersist();
  const knownCount = replays.length - addedCount;
  return knownCount > 0 ? `${added()} It had ${knownCount} already.` : added();
}
