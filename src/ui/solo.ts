import { ReplayRecorder } from '../match/replay';
import { beginnerSetup, toMatchOptions } from '../match/setup';
import { PLAYER_FORTS, ALL_PLAYERS } from '../sim';
import type { OfflineMatchLauncher } from './app';
import { randomSeed } from './browser/seed';
import type { SoloGameOptions } from './lazy-modules';
import { loadChosenMap } from './maps/chosen-map';
import { loadGameContent } from './mods/load-content';
import { offlineReplayHeader, createAutosavedOfflinePlay } from './replays/recorded-play';

/** Loads what an offline game needs, and returns a way to start it as often as wanted. */
export async function prepareSolo(choice: SoloGameOptions): Promise<OfflineMatchLauncher> {
  const shippedMods = choice.mode === 'sandbox' && choice.hasTargetFort ? ['enemy-fort'] : [];
  const content = await loadGameContent({ map: await loadChosenMap(), shippedMods });
  const setup = choice.setup === 'beginner' ? beginnerSetup(content.rules, PLAYER_FORTS[0]) : choice.setup;
  const seats = { side: ALL_PLAYERS[0], opponent: choice.mode === 'skirmish' ? choice.level : null } as const;
  return createAutosavedOfflinePlay(
    () => new ReplayRecorder(offlineReplayHeader(content, toMatchOptions(setup, randomSeed()), seats)),
  );
}
