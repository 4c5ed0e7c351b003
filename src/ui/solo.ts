import type { Level } from '../bot';
import { Recorder } from '../match/replay';
import { beginnerSetup, toMatchOptions, type Setup } from '../match/setup';
import { LEFT } from '../sim';
import { chosenMap } from './maps/chosen-map';
import { loadGameContent } from './mods/load-content';
import type { OfflinePlay } from './offline-play';
import { offlineHeader, recordedPlay } from './replays/recorded-play';
import { randomSeed } from './browser/seed';

export type SoloChoice =
  | { readonly mode: 'sandbox'; readonly hasTargetFort: boolean; readonly setup: Setup }
  | { readonly mode: 'skirmish'; readonly level: Level; readonly setup: Setup | 'beginner' };

/** Loads what an offline game needs, and returns a way to start it as often as wanted. */
export async function prepareSolo(choice: SoloChoice): Promise<OfflinePlay> {
  const shippedMods = choice.mode === 'sandbox' && choice.hasTargetFort ? ['enemy-fort'] : [];
  const content = await loadGameContent({ map: await chosenMap(), shippedMods });
  const setup = choice.setup === 'beginner' ? beginnerSetup(content.rules, LEFT) : choice.setup;
  const seats = { side: LEFT, opponent: choice.mode === 'skirmish' ? choice.level : null } as const;
  return recordedPlay(() => new Recorder(offlineHeader(content, toMatchOptions(setup, randomSeed()), seats)));
}
