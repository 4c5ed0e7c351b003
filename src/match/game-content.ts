import type { Ruleset } from '../content';
import type { Rules } from '../sim';

/** What a match is played by: the rules as they are sent and stored, and as they run. */
export interface GameContent {
  readonly ruleset: Ruleset;
  readonly rules: Rules;
  readonly modNames: readonly string[];
}
