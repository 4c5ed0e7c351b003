// Bundled into one script that any JavaScript engine can run.
import { compileRules } from '../../src/content';
import { playDuel } from '../../src/match/duel';

/** As a guest would, it compiles the rules itself. Returns JSON. */
export function play(rulesetJson: string, seed: number) {
  const rules = compileRules(JSON.parse(rulesetJson), () => 'the rules');
  return JSON.stringify(playDuel(rules, ['normal', 'normal'], seed));
}
