import { ReplayRecorder } from '../match/replay';
import { beginnerSetup, toMatchOptions } from '../match/setup';
import { FORTS, PLAYERS } from '../sim';
import type { OfflinePlay } from './app';
import { randomSeed } from './browser/seed';
import type { SoloGameOptions } from './lazy-modules';
import { loadChosenMap } from './maps/chosen-map';
import { loadGameContent } from './mods/load-content';
import { offlineReplayHeader, createRecordedPlay } from './replays/recorded-play';

/** Loads what an offline game needs, and returns a way to start it as often as wanted. */
export async function prepareSolo(choice: SoloGameOptions): Promise<OfflinePlay> {
  const shippedMods = choice.mode === 'sandbox' && choice.hasTargetFort ? ['enemy-fort'] : [];
  const content = await loadGameContent({ map: await loadChosenMap(), shippedMods });
  const setup = choice.setup === 'beginner' ? beginnerSetup(content.rules, FORTS[0]) : choice.setup;
  const seats = { side: PLAYERS[0], opponent: choice.mode === 'skirmish' ? choice.level : null } as const;
  return createRecordedPlay(
    () => new ReplayRecorder(offlineReplayHeader(content, toMatchOptions(setup, randomSeed()), seats)),
  );
}
