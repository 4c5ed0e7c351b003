import type { Ruleset } from '../content';
import type { Rules } from '../sim';

/** What a match is played with: the ruleset as it is sent and stored, and the rules compiled from it. */
export interface GameContent {
  readonly ruleset: Ruleset;
  readonly rules: Rules;
  readonly modNames: readonly string[];
}
