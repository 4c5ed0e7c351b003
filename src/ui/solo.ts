import { Bot, type Level } from '../bot';
import { OfflineMatch } from '../match/offline-match';
import { beginnerSetup, toMatchOptions, type Setup } from '../match/setup';
import { LEFT, RIGHT } from '../sim';
import { chosenMap } from './maps/chosen-map';
import { loadGameContent } from './mods/load-content';
import type { OfflinePlay } from './offline-play';
import { randomSeed } from './seed';

export type SoloChoice =
  | { readonly mode: 'sandbox'; readonly hasTargetFort: boolean; readonly setup: Setup }
  | { readonly mode: 'skirmish'; readonly level: Level; readonly setup: Setup | 'beginner' };

/** Loads what an offline game needs, and returns a way to start it as often as wanted. */
export async function prepareSolo(choice: SoloChoice): Promise<OfflinePlay> {
  const shippedMods = choice.mode === 'sandbox' && choice.hasTargetFort ? ['enemy-fort'] : [];
  const { rules } = await loadGameContent({ map: await chosenMap(), shippedMods });
  const setup = choice.setup === 'beginner' ? beginnerSetup(rules, LEFT) : choice.setup;
  const start = () => {
    const seed = randomSeed();
    const opponent = choice.mode === 'skirmish' ? new Bot(rules, RIGHT, choice.level, seed) : undefined;
    return new OfflineMatch(rules, toMatchOptions(setup, seed), () => performance.now(), opponent);
  };
  return { start };
}
