// Bundled into one script that any JavaScript engine can run.
import { compileRules } from '../../src/content';
import { playBotDuel } from '../../src/match/duel';

/** Compiles the rules as a guest would, plays a duel between two computer players, and returns its result. */
export function playDuelToJson(rulesetJson: string, seed: number) {
  const rules = compileRules(JSON.parse(rulesetJson), () => 'the rules');
  return JSON.stringify(playBotDuel(rules, ['normal', 'normal'], seed));
}
