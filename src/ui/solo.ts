import { Bot, type Level } from '../bot';
import { OfflineMatch } from '../match/match';
import { beginnerSetup, toMatchOptions, type Setup } from '../match/setup';
import { LEFT, RIGHT } from '../sim';
import { fetchConfig, loadGameContent } from './loading';
import { randomSeed } from './seed';

export type SoloChoice =
  | { readonly mode: 'sandbox'; readonly hasTargetFort: boolean; readonly setup: Setup }
  | { readonly mode: 'skirmish'; readonly level: Level; readonly setup: Setup | 'beginner' };

/** Loads what an offline game needs, and returns a way to start it as often as wanted. */
export async function prepareSolo(choice: SoloChoice): Promise<() => OfflineMatch> {
  const { mods } = await fetchConfig();
  const shippedMods = choice.mode === 'sandbox' && choice.hasTargetFort ? ['enemy-fort'] : [];
  const { rules } = await loadGameContent({ mods, shippedMods });
  const setup = choice.setup === 'beginner' ? beginnerSetup(rules, LEFT) : choice.setup;
  return () => {
    const seed = randomSeed();
    const opponent = choice.mode === 'skirmish' ? new Bot(rules, RIGHT, choice.level, seed) : undefined;
    return new OfflineMatch(rules, toMatchOptions(setup, seed), () => performance.now(), opponent);
  };
}
